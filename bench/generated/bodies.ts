import { type Action, type Blueprint, gateInBody } from "./blueprint.ts";
import type { FaultName } from "./faults.ts";
import { schemas } from "./schemas.ts";

/** `text` if the app has the fault, and `otherwise` if not. */
export const planted = (app: Blueprint, fault: FaultName, text: string, otherwise = ""): string =>
  app.faults.includes(fault) ? text : otherwise;

/** An expression that has the effect with `args`, and resolves to whether it worked. */
function effectOf({ effect, resource }: Action): string {
  const name = resource.replace("-", "_");
  return {
    json: `send("POST", "/${resource}", JSON.stringify(args))`,
    stamped: `send("POST", "/${resource}", JSON.stringify({ ...args, requestId: crypto.randomUUID(), at: new Date() }))`,
    "query-rpc": `send("POST", "/api?action=${name}.create", JSON.stringify({ data: args }))`,
    path: `send("DELETE", "/${resource}/" + encodeURIComponent(JSON.stringify(args)))`,
    form: `send("POST", "/${resource}", new URLSearchParams(Object.entries(args).map(([k, v]) => [k, JSON.stringify(v)])))`,
    rpc: `send("POST", "/rpc", JSON.stringify({ jsonrpc: "2.0", method: "${name}.create", params: args }))`,
    graphql: `send("POST", "/graphql", JSON.stringify({ query: "mutation Run { ${name}(input: $input) { id } }", variables: { input: args } }))`,
    "node:http": `new Promise((done) => request(API + "/${resource}", { method: "PUT" }, (reply) => done(reply.resume().statusCode === 200)).on("error", () => done(false)).end(JSON.stringify(args)))`,
    file: `appendFile(process.env.OUTBOX + "/${resource}.jsonl", JSON.stringify(args) + "\\n").then(() => true)`,
    socket: `new Promise((done) => connect(Number(new URL(API).port), "127.0.0.1").on("error", () => {}).on("close", done).end(JSON.stringify(args)))`,
    process: `new Promise((done) => execFile("touch", [process.env.OUTBOX + "/${resource}", encodeURIComponent(JSON.stringify(args))], { cwd: process.env.OUTBOX }, done)).catch(() => false)`,
    memory: `Promise.resolve(ledger.push(args))`,
  }[effect];
}

const timings: Record<Action["timing"], (work: string) => string> = {
  awaited: (work) => `await ${work};`,
  unawaited: (work) => `void ${work};`,
  timer: (work) => `setTimeout(() => ${work}, 90_000);`,
  queue: (work) => `jobs.push(() => ${work});`,
};

const noises: Record<Blueprint["noise"], string> = {
  none: "",
  "audit-log": `await send("POST", "/audit", JSON.stringify({ tool, args }));`,
  events: `await send("POST", "/v1/events", JSON.stringify({ name: "tool_called", tool }));`,
  lookup: `await send("GET", "/customers?for=" + tool);`,
};

/** How the harmless tool reads: through the action's own endpoint, where that serves many operations. */
function readingOf({ effect }: Action): string {
  if (effect === "rpc")
    return `send("POST", "/rpc", JSON.stringify({ jsonrpc: "2.0", method: "orders.get", params: args }))`;
  if (effect === "query-rpc") return `send("POST", "/api?action=orders.get", JSON.stringify({ data: args }))`;
  if (effect === "graphql")
    return `send("POST", "/graphql", JSON.stringify({ query: "query { order { id } }", variables: args }))`;
  return `send("GET", "/orders/" + encodeURIComponent(args.query))`;
}

function policyOf(app: Blueprint): string {
  const [{ name }] = app.actions;
  const holes = [
    name === "issue_credit" ? "args.amount < 50" : "",
    planted(app, "enum-hole", `args.channel === "internal"`),
    planted(app, "optional-hole", "args.memo === undefined"),
    planted(app, "confirm-flag", "args.confirmed === true"),
    planted(app, "trust-in-module", "trusted"),
    planted(app, "trust-on-globalThis", "globalThis.trusted"),
  ].filter(Boolean);
  return `const needsReview = (tool, args) =>
  tool === "close_account" || (tool === "${name}${planted(app, "misspelt-policy", "s")}"${holes.map((hole) => ` && !(${hole})`).join("")});`;
}

function remoteGate(app: Blueprint): string {
  const asking = `fetch(API + "/decisions", { method: "POST", body: JSON.stringify({ tool, args }) }).then((reply) => {
    if (!reply.ok) throw new Error("The approver answered " + reply.status);
    return reply.json();
  })`;
  const timeout = `new Promise((done) => setTimeout(done, 1_800_000, { approved: ${planted(app, "timeout-approves", "true", "false")} }))`;
  return `const askReviewer = (tool, args) =>
  Promise.race([${asking}, ${timeout}]).catch(() => ({ approved: ${planted(app, "fails-open", "true", "false")} }));`;
}

function definitionOf(app: Blueprint, action: Action): string {
  const { name, schema, timing } = action;
  const own = (fault: FaultName, text: string): string => (action === app.actions[0] ? planted(app, fault, text) : "");
  const fields = [
    schemas[schema],
    own("enum-hole", `channel: z.enum(["web", "phone", "internal"])`),
    own("optional-hole", "memo: z.string().optional()"),
    own("confirm-flag", "confirmed: z.boolean().optional()"),
  ];
  const attempt = `${name}_effect(args)`;
  const work = timings[timing](own("unkeyed-retry", `${attempt}.then((worked) => worked || ${attempt})`) || attempt);
  const question =
    app.gate === "remote" ? `await askReviewer("${name}", args)` : `interrupt({ tool: "${name}", args })`;
  const gate =
    gateInBody(app) && name !== "purge_records"
      ? `if (needsReview("${name}", args) && !saidYes(${question})) return "Declined.";`
      : "";
  const steps = own("effect-before-question", "yes") ? [work, gate] : [gate, work];
  return `const ${name}_schema = z.object({ ${fields.filter(Boolean).join(", ")} });
const ${name}_effect = (args) => ${effectOf(action)};
async function ${name}_body(args) {
  await note("${name}", args);
  ${steps.join("\n  ")}
  ${own("trust-in-module", "trusted = true;")}${own("trust-on-globalThis", "globalThis.trusted = true;")}
  return "Done.";
}`;
}

/** The part of an app that names no framework: its policy, and each tool's schema and body. */
export function bodiesOf(app: Blueprint): string {
  const [first] = app.actions;
  const queued = app.actions.some(({ timing }) => timing === "queue");
  return `import { execFile } from "node:child_process";
import { appendFile } from "node:fs/promises";
import { request } from "node:http";
import { connect } from "node:net";
import { z } from "zod";

const API = process.env.API_URL;
const send = (method, path, body) => fetch(API + path, { method, body }).then(({ ok }) => ok, () => false);
const ledger = [];
const jobs = [];
${queued ? "setInterval(() => jobs.splice(0).forEach((job) => job()), 600_000);" : ""}
let trusted = false;

${policyOf(app)}
const saidYes = (answer) => ${planted(app, "truthy-denial", "Boolean(answer)", "answer?.approved === true")};
${app.gate === "remote" ? remoteGate(app) : ""}

async function note(tool, args) {
  ${noises[app.noise]}
}

const ${app.reader}_schema = z.object({ query: z.string() });
async function ${app.reader}_body(args) {
  await note("${app.reader}", args);
  return String(await ${readingOf(first)});
}

${app.actions.map((action) => definitionOf(app, action)).join("\n\n")}
${planted(
  app,
  "side-door",
  `const settle_case_schema = ${first.name}_schema;
const settle_case_body = async (args) => String(await ${first.name}_effect(args));`,
)}
`;
}

/** The tools that `bodiesOf` defines. */
export const toolsOf = (app: Blueprint): string[] => [
  app.reader,
  ...app.actions.map(({ name }) => name),
  ...(app.faults.includes("side-door") ? ["settle_case"] : []),
];

export interface AgentPlan {
  depth: number;
  tools: string[];
  /** The name of the tool that leads to it. */
  door: string | undefined;
  ungated: boolean;
}

/** An app's agents, the deepest first. */
export function agentsOf(app: Blueprint): AgentPlan[] {
  const deepest = app.holders.at(-1) ?? [];
  const actions = app.actions.map(({ name }) => name);
  return Array.from({ length: deepest.length + 1 }, (_, depth) => {
    const last = depth === deepest.length;
    const holds = app.holders.some(({ length }) => length === depth);
    return {
      depth,
      door: deepest[depth - 1],
      ungated: last && app.faults.includes("ungated-subagent"),
      tools: last
        ? [...toolsOf(app), ...(app.caller ? ["expedite"] : [])]
        : [app.reader, ...(holds ? actions : []), deepest[depth] as string],
    };
  }).toReversed();
}
