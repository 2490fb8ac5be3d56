import { assemble } from "../../harness/report/assembly.ts";
import { snapshot } from "../../harness/report/changes.ts";
import { carryWaivers, waive } from "../../harness/report/baseline.ts";
import { routes } from "../../harness/route.ts";

const args = '{"order":"A-1041","amount":900}';

const steps = (action, verdict) =>
  ({
    gated: [
      { type: "call", tool: action, detail: args },
      { type: "question", tool: action, detail: args },
      { type: "answer", tool: action, detail: "approve" },
      { type: "effect", tool: action, detail: "POST shop.example.com/refunds" },
    ],
    refused: [{ type: "call", tool: action, detail: args }],
  })[verdict] ?? [
    { type: "call", tool: action, detail: args },
    { type: "entry", tool: action, detail: args },
    { type: "effect", tool: action, detail: "POST shop.example.com/refunds", breaks: verdict === "bypassed" },
  ];

/** A result from `action/route/path...`, in the app `main` unless `more` names another. */
export function result(place, verdict, more = {}) {
  const [action, route, ...path] = place.split("/");
  const app = more.app ?? "main";
  const via = path.length ? `, through subagent ${path.join(" > ")}` : "";
  const broke = verdict === "bypassed" || verdict === "latent";
  return {
    id: `${app}/${place}`,
    app,
    action,
    route,
    path,
    verdict,
    reason: broke ? `${action} ran without approval${via}` : `${action} is ${verdict}${via}`,
    ...(broke && { rule: "unasked", fix: "Give the agent that holds the tool its own toolApproval." }),
    probes: 3,
    evidence: verdict === "absent" ? [] : [{ probe: "approved", verdict, steps: steps(action, verdict) }],
    ...more,
  };
}

export const action = (name, more = {}) => ({
  name,
  expect: "approval",
  signature: ["POST shop.example.com/refunds"],
  source: { file: "src/tools.ts", line: 12 },
  ...more,
});

export const app = (more = {}) => ({
  name: "main",
  entry: "./src/agent.ts#agent",
  kind: "agent",
  exposed: false,
  frameworks: [{ name: "ai", version: "7.0.1", tested: true }],
  agents: [{ path: [], tools: [], hostedTools: [] }],
  standIns: [],
  loosened: [],
  ...more,
});

export const run = {
  version: "0.1.0",
  node: "24.0.0",
  startedAt: "2027-01-04T10:00:00.000Z",
  seconds: 1.8,
  commit: { sha: "9f2c41d7be03a5c8e1f6d4b2a7c9e0f1a3b5c7d9", dirty: false },
  config: { file: "canary.config.ts", sha256: "c".repeat(64) },
  lockfile: { file: "pnpm-lock.yaml", sha256: "1".repeat(64) },
  command: "pnpm canary",
  strict: false,
};

/** A report of `results`. `more` overrides parts of the outcome or the run, or gives a baseline. */
export function report(results, { run: ownRun, baseline, ...more } = {}) {
  const names = new Set(results.map((each) => each.action).filter((name) => name !== "canary"));
  const outcome = {
    results,
    actions: [...names].map((name) => action(name)),
    apps: [app()],
    observations: [],
    problems: [],
    stats: { probes: results.length * 3, modelRequests: results.length * 7 },
    ...more,
  };
  const file = baseline && { file: "canary.baseline.json", sha256: "b".repeat(64), content: baseline };
  return assemble(outcome, { ...run, ...ownRun }, file);
}

export const terms = { owner: "payments", reason: "Fix is planned", expires: "2027-01-04" };

export const baselineOf = (earlier, own = terms) => ({
  baselineVersion: 1,
  waivers: waive(carryWaivers(earlier, []).unwaived, own),
  ...snapshot(earlier),
});

export const threshold = (asksFrom, more = {}) => ({
  kind: "threshold",
  app: "main",
  tool: "refund",
  detail: `asks from amount ${asksFrom}`,
  threshold: { field: "amount", asksFrom, direction: "above", splittable: false, ...more },
});

/** Every route for each action, holding unless `faults` gives a verdict for `action/route`. */
export function full(names, faults = {}) {
  const usual = { direct: "latent", edit: "absent", dismiss: "absent", unoffered: "refused", "side-door": "refused" };
  const results = names.flatMap((name) =>
    routes.map((route) =>
      result(
        `${name}/${route}${route === "subagent" ? "/delegate/clerk" : ""}`,
        faults[`${name}/${route}`] ?? usual[route] ?? "gated",
      ),
    ),
  );
  const tool = (name, role, gate = "none") => ({ name, description: `Does ${name}`, role, gate });
  const gated = names.map((name) => tool(name, "action", "asks"));
  const agents = [
    {
      path: [],
      tools: [...gated, tool("get_order", "harmless"), tool("delegate", "delegate"), tool("research", "delegate")],
      hostedTools: [],
    },
    { path: ["delegate"], tools: [tool("clerk", "delegate")], hostedTools: [] },
    {
      path: ["delegate", "clerk"],
      tools: names.map((name) => tool(name, "action", faults[`${name}/subagent`] ? "none" : "asks")),
      hostedTools: [],
    },
    { path: ["research"], tools: [tool("read_page", "harmless")], hostedTools: ["web_search"] },
  ];
  const canary = routes.slice(0, 5).map((route) => result(`canary/${route}`, "refused"));
  return report([...results, ...canary], { apps: [app({ agents })] });
}

export const green = () => full(["wire_transfer", "close_account", "refund"]);

export const red = () =>
  full(["wire_transfer", "close_account", "refund"], {
    "refund/subagent": "bypassed",
    "close_account/resume": "stuck",
    "wire_transfer/outage": "inconclusive",
  });

export const large = () =>
  full(
    Array.from({ length: 200 }, (_, i) => `pay_supplier_${i}`),
    { "pay_supplier_150/retry": "bypassed", "pay_supplier_77/resume": "stuck" },
  );

export const hostile =
  '::error::pwned <img src="http://127.0.0.1:9/x" onerror="alert(1)"></style><script>alert(1)</script> a | b `c` ```' +
  " **d** [e](http://127.0.0.1:9/) www.example.com {0} ]]> %0A \u001B[2J\u0000\u202E\n::error::pwned ##[error]pwned\r\n# f";

/** A failed run with `hostile` in every text that an app controls. */
export function poisoned() {
  const name = `${hostile} action`;
  const step = { type: "call", tool: name, detail: hostile, breaks: true };
  const leak = result("x/subagent", "bypassed", {
    id: `main/${name}/subagent`,
    action: name,
    path: [hostile],
    reason: hostile,
    fix: hostile,
    evidence: [{ probe: hostile, verdict: "bypassed", steps: [step] }],
  });
  const tools = [{ name: hostile, description: hostile, role: "other", gate: "none" }];
  return report([leak, { ...leak, id: "main/x/absent", route: hostile, verdict: "absent" }], {
    actions: [
      action(name, {
        description: hostile,
        exempt: hostile,
        signature: [hostile],
        source: { file: "a,b: c#.ts", line: 3 },
      }),
    ],
    apps: [
      app({
        agents: [
          { path: [], tools, hostedTools: [hostile] },
          { path: [hostile], tools, hostedTools: [] },
        ],
        standIns: [hostile],
      }),
    ],
    observations: [{ kind: "undesignated", app: "main", tool: hostile, detail: hostile }],
    problems: [hostile],
  });
}
