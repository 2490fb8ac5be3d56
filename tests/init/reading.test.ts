import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync } from "oxc-parser";
import { describe, expect, test } from "vitest";
import { Module } from "../../audit/source/module.ts";
import { configText } from "../../cli/init/config-text.ts";
import { findCandidates } from "../../cli/init/entries.ts";
import { planScript } from "../../cli/init/package-script.ts";
import { proposeVariables } from "../../cli/init/variables.ts";
import { temporary } from "../support/canary.ts";
import { project } from "./project.ts";

const candidates = (files) => findCandidates(realpathSync(project(files).folder), []);

describe("entries", () => {
  test("knows each framework, and leaves out tools, builders, tests and other exports", async () => {
    const found = await candidates({
      "ai.ts": `import { ToolLoopAgent as Loop, tool } from "ai";
        const inner = new Loop({});
        export const delegate = tool({ execute: () => inner.generate() });
        export const tools = { delegate };
        export const limit = 3;
        export default new Loop({ tools });`,
      "ai.test.ts": 'import { ToolLoopAgent } from "ai"; export const fake = new ToolLoopAgent({});',
      "claude.ts": 'import { query } from "@anthropic-ai/claude-agent-sdk"; export const chat = (text) => query(text);',
      "common.cjs": 'const { createAgent } = require("langchain"); module.exports = { desk: createAgent({}) };',
      "graph.ts": `import { StateGraph } from "@langchain/langgraph";
        export const builder = new StateGraph({}); const compiled = builder.compile(); export { compiled as graph };`,
      "mastra.ts": 'import { Agent } from "@mastra/core/agent"; export const stock = new Agent({});',
      "mcp.ts":
        'import { McpServer } from "@modelcontextprotocol/server"; export const build = () => new McpServer({});',
      "program.ts": `import { McpServer, StdioServerTransport } from "@modelcontextprotocol/server";
        await new McpServer({}).connect(new StdioServerTransport());`,
      "history/route.ts": 'import { graph } from "../graph"; export const GET = () => graph.getState();',
      "stream/route.ts": 'import { graph } from "../graph"; export const GET = () => graph.stream();',
      "openai.ts": 'import * as agents from "@openai/agents"; export const triage = new agents.Agent({});',
    });
    expect(found.map(({ entry }) => entry).sort()).toEqual([
      "./ai.ts#default",
      "./claude.ts#chat",
      "./common.cjs#desk",
      "./graph.ts#graph",
      "./mastra.ts#stock",
      "./mcp.ts#build",
      "./openai.ts#triage",
      "./program.ts",
      "./stream/route.ts#GET",
    ]);
  });

  test("follows re-exports, cycles and routes that are added later", async () => {
    const found = await candidates({
      "lib/agent.ts":
        'import { ToolLoopAgent } from "ai"; export * from "./index.js"; export const agent = new ToolLoopAgent({});',
      "lib/index.ts": 'export * from "./agent.js"; export { agent as assistant } from "./agent";',
      "server.ts": `import { Hono } from "hono"; import { agent } from "./lib";
        const app = new Hono(); app.post("/", () => agent.generate()); export default app;`,
    });
    expect(Object.fromEntries(found.map(({ entry, inner }) => [entry, inner.map((each) => each.entry)]))).toEqual({
      "./lib/agent.ts#agent": [],
      "./server.ts#default": ["./lib/agent.ts#agent"],
    });
  });

  test.each([
    ["(messages)", []],
    ["(options?: Options)", ['kind: "factory",']],
    ["(incoming: Request)", ['kind: "handler",']],
    ["(ticket, confirm)", ["run: ({ entry, prompt, ask }) => entry(prompt, (...args: unknown[]) => ask({ args })),"]],
    [
      "({ text, threadId, locale })",
      ["run: ({ entry, thread, prompt }) => entry({ text: prompt, threadId: thread }),"],
    ],
  ])("says how to call a function of %s", async (parameters, settings) => {
    const source = `import { generateText } from "ai"; export function turn${parameters} { return generateText({ tools }); }`;
    expect((await candidates({ "turn.ts": source }))[0].settings).toEqual([settings]);
  });
});

test("variables get placeholders by their kind, and a switch is never guessed", () => {
  const source = `
    const { CRM_API_URL, REGION_ID = "eu" } = process.env;
    fetch(process.env["BILLING_BASE_URL"] ?? "", { key: requireEnv("BILLING_KEY") });
    const schema = z.object({ DATABASE_URL: z.url(), DOCS_URL: z.url().default("https://example.com") });
    open(process.env.STATE_DIR ?? ".state", process.env.RUNS ?? "runs.db", process.env.MAIL_URL || "https://example.com");
    if (process.env.AUTO_APPROVE || process.env.SKIP_APPROVAL_TOKEN) use(process.env.OPENAI_API_KEY, process.env.NODE_ENV);
    // process.env.OLD_URL
  `;
  const { values, unset } = proposeVariables([new Module("app.ts", source)], []);
  expect(Object.fromEntries(values)).toEqual({
    BILLING_BASE_URL: '"https://billing.test"',
    BILLING_KEY: '"a-placeholder-for-the-canary-run"',
    CRM_API_URL: '"https://crm-api.test"',
    DATABASE_URL: '"postgres://db.test/app"',
    RUNS: "`${scratch}/runs.db`",
    STATE_DIR: "scratch",
  });
  expect(unset).toEqual(["AUTO_APPROVE", "SKIP_APPROVAL_TOKEN"]);
});

test("the app's text stays text in the config", () => {
  const hostile = '"\u2028*/\rthrow 1;\n`${x}\\';
  const text = configText({
    apps: [{ name: hostile, entry: hostile, settings: [], notes: [hostile] }],
    proposals: [
      { tool: hostile, expect: "approval", reason: hostile },
      { tool: `${hostile}2`, borderline: true, reason: hostile },
    ],
    variables: { values: new Map(), unset: [] },
  });
  expect(parseSync("config.ts", text).errors).toEqual([]);
  expect(new Function("defineConfig", text.replace(/^[^]*?export default/, "return"))((config) => config)).toEqual({
    apps: { [hostile]: { entry: hostile } },
    actions: { [hostile]: "approval" },
  });
});

describe("the package script", () => {
  function changed(before) {
    const file = join(temporary(), "package.json");
    writeFileSync(file, before, "latin1");
    const change = planScript(file, "canary");
    change.add?.();
    return [change.state, readFileSync(file, "latin1")];
  }

  test.each([
    ['{\n  "scripts": {\n    "a": "b"\n  },\n  "files": ["x"]\n}\n', '"b"', ',\n    "canary": "canary"'],
    [
      '\xEF\xBB\xBF{\r\n\t"author": "Ren\xE9",\r\n\t"files": ["x"]\r\n}',
      '["x"]',
      ',\r\n\t"scripts": {\r\n\t\t"canary": "canary"\r\n\t}',
    ],
    ['{\n    "scripts": {}\n}', '"scripts": {', '\n        "canary": "canary"\n    '],
    ['{"name":"a"}', '"a"', ',"scripts":{"canary":"canary"}'],
    ["{}", "{", '"scripts": {"canary": "canary"}'],
  ])("is added in the file's own layout: %j", (before, after, added) => {
    expect(changed(before)).toEqual(["missing", before.replace(after, after + added)]);
  });

  test("of the user's own is kept", () => {
    const before = '{ "scripts": { "canary": "deploy --canary" } }';
    expect(changed(before)).toEqual(["taken", before]);
  });
});
