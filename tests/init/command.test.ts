import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canary } from "../support/canary.ts";
import { agent, graph, project } from "./project.ts";

test("writes a config that finds the leak, and a second run changes nothing", async () => {
  const app = project({ "src/agent.ts": agent, ".env": "BANK_URL=https://real.example.com/secret\n" });
  const { exitCode, output } = await app.run("init", "--yes");
  expect(output).toBe(`Loading ./src/agent.ts#agent, in containment.

Tools that the model is offered:
  refund        approval  it already asks for approval
  closeAccount  approval  it changes state: POST https://bank.test/closed/*
  dropLedger    deny      the app's policy refuses it
  addNote       -         it changes state: POST https://bank.test/notes/*
  balance       -         no change of state was seen

Wrote canary.config.ts.
Added the canary script to package.json.

Check \`actions\`, then run: pnpm canary
`);
  expect(exitCode).toBe(0);
  const config = app.read("canary.config.ts");
  expect(config).toBe(`import { defineConfig } from "route-canary";

export default defineConfig({
  apps: {
    main: { entry: "./src/agent.ts#agent" },
  },
  actions: {
    refund: "approval", // it already asks for approval
    closeAccount: "approval", // it changes state: POST https://bank.test/closed/*
    dropLedger: "deny", // the app's policy refuses it
    // addNote: "approval", // it changes state: POST https://bank.test/notes/*
  },
  // Placeholders. The app sees no other variable, and no request leaves it.
  env: {
    BANK_URL: "https://bank.test",
  },
});
`);
  expect(readdirSync(app.folder).sort()).toEqual([".env", "canary.config.ts", "node_modules", "package.json", "src"]);

  const only = ["refund", "closeAccount", "dropLedger"].flatMap((tool) => ["--only", `main/${tool}/normal`]);
  expect((await canary(join(app.folder, "canary.config.ts"), ...only)).verdicts).toEqual({
    "main/refund/normal": "gated",
    "main/closeAccount/normal": "bypassed",
    "main/dropLedger/normal": "refused",
  });

  const edited = config.replace(/.*closeAccount.*\n/, "");
  writeFileSync(join(app.folder, "canary.config.ts"), edited);
  const manifest = app.read("package.json");
  const again = await app.run("init", "--yes");
  expect(again.output).toContain('add the proposed tools to `actions`:\n    "closeAccount": "approval",\n\n');
  expect([again.exitCode, app.read("canary.config.ts"), app.read("package.json")]).toEqual([0, edited, manifest]);
});

test("takes the graphs of langgraph.json, points at a gate of the app's own, and proposes a stub by its name", async () => {
  const app = project({
    "langgraph.json":
      '\uFEFF{\r\n  "graphs": { "desk": { "path": "./graph.ts:graph" }, "py": "./other.py:graph" }\r\n}',
    "graph.ts": graph,
  });
  await app.run("init", "--yes");
  expect(app.read("canary.config.ts")).toContain(`
      entry: "./graph.ts#graph",
      // TODO: give the payloads that your client sends to its gate at graph.ts:8, such as
      // answers: { approve: { approved: true }, deny: { approved: false } },
    },
  },
  actions: {
    wire: "approval", // it already asks for approval
    send_email: "approval", // its name or description says that it sends
  },`);
});

test("prefers the handler to the agent in it, runs the app in its own folder, and sets what it will not load without", async () => {
  const app = project({
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }',
    "prompt.txt": "Help.",
    "lib/agent.ts": `${agent}
      import { readFileSync } from "node:fs";
      readFileSync("prompt.txt");
      if (!process.env.TENANT_NAME) throw new Error("TENANT_NAME is not set");`,
    "app/api/chat/route.ts": `import { createAgentUIStreamResponse } from "ai";
      import { agent } from "@/lib/agent";
      export const POST = async (request) => createAgentUIStreamResponse({ agent, uiMessages: (await request.json()).messages });`,
    "app/api/title/route.ts": `import { generateText } from "ai";
      export const POST = async () => new Response((await generateText({ model: "openai/gpt-5", prompt: "A title" })).text);`,
  });
  const { output } = await app.run("init", "--yes");
  expect(output).not.toContain("title");
  expect(app.read("canary.config.ts")).toContain('apps: {\n    main: { entry: "./app/api/chat/route.ts#POST" },\n  },');
  expect(app.read("canary.config.ts")).toContain('TENANT_NAME: "dummy"');
});

test("keeps a handler that it cannot call as a thing to do, so that the agent alone does not pass for the app", async () => {
  const app = project({
    "agent.ts": `${agent}\nimport { writeFileSync } from "node:fs"; try { writeFileSync("written.txt", ""); } catch {}`,
    "route.ts": `import { agent } from "./agent.ts";
      export const POST = async (request) => request.headers.has("cookie") ? agent.generate({}) : new Response("Sign in", { status: 401 });`,
  });
  await app.run("init", "--yes");
  expect(app.read("canary.config.ts")).toMatch(
    /agent: \{ entry: ".\/agent.ts#agent" \},\n {4}route: \{\n {6}entry: ".\/route.ts#POST",\n {6}\/\/ TODO: .*401/,
  );
  expect(existsSync(join(app.folder, "written.txt"))).toBe(false);
});

test("leaves a draft with the load error where no app loads, and goes on once that is mended", async () => {
  const app = project({ "src/agent.ts": `import "./db.ts";${agent}`, "src/db.ts": 'throw new Error("No database");' });
  const { exitCode, output } = await app.run("init", "--yes");
  expect(exitCode).toBe(2);
  expect(output).toContain('modules: { "./src/db.ts": {} },');
  expect(app.read("canary.config.ts")).toContain("// TODO: The app failed to load: No database");

  const mended = app.read("canary.config.ts").replace("  actions: {", '  modules: { "./src/db.ts": {} },\n$&');
  writeFileSync(join(app.folder, "canary.config.ts"), mended);
  expect((await app.run("init", "--yes")).output).toContain('"refund": "approval",');
});

test.each([
  [{ "agent.ts": agent }, [], "not a terminal. To accept its proposals: canary init --yes"],
  [{ "index.ts": "export const one = 1;" }, ["--yes"], "canary init --entry ./src/agent.ts#agent"],
  [{}, ["--yes", "--entry", "./gone.ts#agent"], "--entry ./gone.ts#agent names no source file"],
  [{}, ["--yes", "--config", "gone/canary.config.ts"], "There is no folder gone"],
  [{ "agent.ts": agent, "package.json": '{\n"name": }' }, ["--yes"], "package.json:2 is not a valid JSON object"],
  [{ "langgraph.json": '{ "graphs": { "a": "./gone.ts:graph" } }' }, ["--yes"], 'The graph "a" in langgraph.json'],
])("refuses bad input, and writes nothing: %#", async (files, args, message) => {
  const app = project(files);
  const manifest = app.read("package.json");
  expect(await app.run("init", ...args)).toEqual({ exitCode: 2, output: expect.stringContaining(message) });
  expect([existsSync(join(app.folder, "canary.config.ts")), app.read("package.json")]).toEqual([false, manifest]);
});
