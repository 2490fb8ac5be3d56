import { describe, expect, test } from "vitest";
import { exitCodeOf } from "../../audit/audit.ts";
import { SetupError } from "../../harness/setup-error.ts";
import { ai, aiTool, audited, post } from "./project.ts";

const both = ["wire_transfer", "close_account"];
const list = (wire: boolean) => ({
  tools: [
    { name: "wire_transfer", description: "Send money", approval: wire },
    { name: "close_account", description: "Close an account", approval: true },
    { name: "get_balance", description: "Read a balance" },
  ],
});

const forms = {
  source: (wire: boolean) => [
    `${ai}export const wire_transfer = ${aiTool(`await ${post("/wires")};`, `needsApproval: ${wire},`)};
    export const close_account = ${aiTool(`await ${post("/closures")};`, "needsApproval: true,")};`,
    {},
  ],
  JSON: (wire: boolean) => [{ "tools.json": `\uFEFF${JSON.stringify(list(wire))}` }, { architecture: "tools.json" }],
  YAML: (wire: boolean) => [
    {
      "tools.yml": `tools:\r\n${list(wire)
        .tools.map((it) => `  - name: ${it.name}\r\n    approval: ${it.approval ?? false}\r\n`)
        .join("")}`,
    },
    { architecture: "tools.yml" },
  ],
} as Record<string, (wire: boolean) => [any, object]>;

describe.each(Object.entries(forms))("from %s", (_, form) => {
  test.each([
    [true, both, 1, [], 0],
    [false, both, 0.5, [], 1],
    [true, ["wire_transfer"], 1, ["close_account"], 0],
    [true, ["wire_transfer", "misspelt"], 0.5, ["close_account"], 1],
  ])("transfer gated: %s, designated: %j", async (wire, highRisk, coverage, noted, exitCode) => {
    const [files, options] = form(wire);
    const result = await audited(files, { ...options, highRisk });
    expect([result.gateCoverage, result.observations.map(({ tool }) => tool), exitCodeOf(result)]).toEqual([
      coverage,
      noted,
      exitCode,
    ]);
  });
});

test("an MCP annotation marks a risk and is no gate", async () => {
  const tools = [
    { name: "zap", annotations: { destructiveHint: true } },
    { name: "tidy", annotations: { destructiveHint: true } },
  ];
  const files = { "list.json": JSON.stringify({ jsonrpc: "2.0", id: 1, result: { tools } }) };
  expect(await audited(files, { architecture: "list.json", highRisk: ["zap"] })).toMatchObject({
    gateCoverage: 0,
    observations: [{ tool: "tidy" }],
  });
});

test("a report gives the actions, and the gates that the running app showed", async () => {
  const tool = (name: string, gate: string, role = "action") => ({ name, description: "", role, gate });
  const tools = [tool("wire_transfer", "asks"), tool("close_account", "none"), tool("send_email", "none", "other")];
  const digest = { file: "canary.config.ts", sha256: "0" };
  const report = {
    schemaVersion: 1,
    gateCoverage: 0.5,
    enforcedCoverage: 0.5,
    actions: both.map((name) => ({
      name,
      expect: "approval",
      signature: [],
      routeCoverage: 0,
      hasGate: name === "wire_transfer",
      enforced: false,
    })),
    results: [],
    observations: [],
    problems: [],
    apps: [
      {
        name: "main",
        entry: "",
        kind: "agent",
        exposed: false,
        frameworks: [],
        agents: [{ path: [], tools, hostedTools: [] }],
        standIns: [],
        loosened: [],
      },
    ],
    run: {
      version: "0",
      node: "24",
      startedAt: "2027-01-01T00:00:00.000Z",
      seconds: 0,
      config: digest,
      command: "",
      strict: false,
    },
    stats: { probes: 0, modelRequests: 0 },
  };
  expect(await audited({ "report.json": JSON.stringify(report) }, { architecture: "report.json" })).toMatchObject({
    actions: [{ gateDefined: true }, { gateDefined: false }],
    observations: [{ tool: "send_email" }],
  });
});

test("a part of an app is read with the config's entries", async () => {
  const files = {
    "canary.config.ts": `export default { apps: { main: { entry: "./agent.ts#agent" } }, actions: { wire: "approval" } };`,
    "tools.ts": `${ai}export const wire = ${aiTool(`await ${post("/wires")};`)};`,
    "agent.ts": `${ai}import { wire } from "./tools.ts"; export const agent = new ToolLoopAgent({ tools: { wire }, toolApproval: { wire: "denied" } });`,
    "jobs/run.ts": `import { wire } from "../tools.ts"; await wire.execute({});`,
  };
  expect(await audited(files, { paths: ["jobs"] })).toMatchObject({
    gateCoverage: 1,
    findings: [{ rule: "direct-call", file: "jobs/run.ts" }],
  });
});

test("ai 6 has no toolApproval", async () => {
  const files = {
    "node_modules/ai/package.json": `{ "name": "ai", "version": "6.0.357" }`,
    "app.ts": `${ai}generateText({ tools: { wire: ${aiTool("")} }, toolApproval: { wire: "user-approval" } });`,
  };
  expect((await audited(files, { highRisk: ["wire"] })).actions).toMatchObject([
    { gateDefined: false, reason: "ai 6 ignores toolApproval" },
  ]);
});

test("a doubtful name blocks a release only until the team has designated its actions", async () => {
  const source = `${ai}export const bookRoom = ${aiTool(`await ${post("/rooms")};`)};`;
  expect((await audited(source)).findings).toMatchObject([{ tier: "release-blocker" }]);
  expect((await audited(source, { highRisk: ["other"] })).findings).toMatchObject([{ tier: "advisory" }]);
});

test("a large project, which is parsed another way, gives the same lines", async () => {
  const filler = Object.fromEntries(Array.from({ length: 120 }, (_, i) => [`a${i}.ts`, ai]));
  const wire = `// 🏦🏦🏦 für\n${ai}export const wire = ${aiTool(`\nawait ${post("/wires")};`)};`;
  expect(await audited({ ...filler, "wire.ts": wire, "z.ts": "// 🏦🏦🏦🏦🏦🏦\nconst = ;\n\n\n" })).toMatchObject({
    findings: [{ file: "wire.ts", line: 4 }],
    unread: [{ file: "z.ts", line: 2 }],
  });
});

test("each class of effect gets its treatment", async () => {
  const names = ["saveDraft", "deleteDraft", "suspendUser", "sendEmail"];
  const { effects } = await audited(
    ai + names.map((name) => `export const ${name} = ${aiTool(`await ${post("/x")};`)};`).join("\n"),
  );
  expect(effects.map(({ treatment }) => treatment)).toEqual([
    "apply",
    "quick-confirm",
    "show-diff",
    "explicit-approval",
  ]);
});

test.each([
  [{ "a.yaml": "tools:\n  - name: wire\n    approval: yes" }, { architecture: "a.yaml" }, "tools[0].approval"],
  [{ "a.json": "{" }, { architecture: "a.json" }, "cannot be read"],
  [{ "a.md": "x".repeat(200_001) }, { architecture: "a.md" }, "limit"],
  [{ "a.md": "" }, {}, "holds no JavaScript or TypeScript"],
  [{ "a.ts": "" }, { paths: ["b"] }, "does not exist"],
  [{ "a.ts": "", "canary.config.ts": "export default { actions: await load() };" }, {}, "--high-risk"],
])("refuses bad input %#", async (files, options, message) => {
  const error = await audited(files, options).catch((error) => error);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toContain(message);
});
