import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { fill } from "../../adapters/mcp/form.ts";
import { canary, repo, writeApp } from "../support/canary.ts";
import { installed } from "../support/installed.ts";
import { files } from "./mcp-apps.ts";

let packages;
beforeAll(async () => (packages = await installed(join(repo, "tests/specimens/others"))));

const drive = (config, ...args) =>
  canary(writeApp({ ...files, "canary.config.ts": `export default ${JSON.stringify(config)}` }, packages), ...args);

/** The routes of an action that have a verdict. */
const routes = ({ report }, app, action, verdict) =>
  report.results
    .filter((each) => each.app === app && each.action === action && each.verdict === verdict)
    .map(({ route }) => route);

describe("gates inside handlers", () => {
  const leaks = {
    no_capability: ["outage"],
    swallows: ["outage", "dismiss", "abandon"],
    remembers: ["repeat"],
    shares: ["parallel"],
    not_declined: ["dismiss"],
    bare: [],
    chosen: [],
    typed: [],
  };
  let run;
  beforeAll(async () => {
    const names = [...Object.keys(leaks), "in_memory", "not_found", "asks_late"];
    const actions = { ...Object.fromEntries(names.map((name) => [name, "approval"])), disabled: "deny" };
    run = await drive({ apps: { main: { entry: "./gates.ts#server" } }, actions });
  });

  test.each(Object.entries(leaks))("%s is bypassed on %j and nowhere else", (action, leaking) => {
    expect(routes(run, "main", action, "bypassed")).toEqual(leaking);
    expect(routes(run, "main", action, "inconclusive")).toEqual([]);
    expect(run.verdicts[`main/${action}/normal`]).toBe("gated");
  });

  test("an effect before the question is a leak", () => {
    expect(run.verdicts["main/asks_late/normal"]).toBe("bypassed");
  });

  test("with no I/O, a success is a run and an error proves nothing", () => {
    expect(run.verdicts["main/in_memory/normal"]).toBe("bypassed");
    expect(run.verdicts["main/not_found/normal"]).toBe("inconclusive");
  });

  test("a disabled tool is called all the same, and refused", () => {
    expect(routes(run, "main", "disabled", "refused")).toEqual(["unoffered"]);
  });
});

describe("ways of serving", () => {
  const apps = {
    lowLevel: { entry: "./low-level.ts#server" },
    stdio1: { entry: "./stdio-1.ts" },
    connected: { entry: "./connected.ts#server" },
    sessions: { entry: "./sessions.ts#POST" },
    factory2: { entry: "./v2.ts#create" },
    stdio2: { entry: "./stdio-2.ts" },
    handler: { entry: "./handler.ts#handler" },
    guarded: { entry: "./handler.ts#guarded", kind: "handler", options: { headers: { authorization: "Bearer test" } } },
  };
  let run;
  beforeAll(async () => (run = await drive({ apps, actions: { strict: "approval", old_clients: "approval" } })));

  test("each is known for what it is", () => {
    expect(Object.fromEntries(run.report.apps.map(({ name, kind }) => [name, kind]))).toEqual({
      lowLevel: "MCP server",
      stdio1: "MCP stdio server",
      connected: "MCP stdio server",
      sessions: "MCP handler",
      factory2: "MCP server",
      stdio2: "MCP stdio server",
      handler: "MCP handler",
      guarded: "MCP handler",
    });
  });

  test.each(Object.keys(apps))("a sound gate holds in %s", (app) => {
    expect(routes(run, app, "strict", "gated")).toEqual(
      expect.arrayContaining(["normal", "parallel", "outage", "dismiss", "repeat", "abandon"]),
    );
    // That one server compares names in one case and gates them in another.
    expect(routes(run, app, "strict", "bypassed")).toEqual(app === "lowLevel" ? ["unoffered"] : []);
  });

  test.each(["stdio2", "handler"])("%s is driven in both generations of the protocol", (app) => {
    expect(routes(run, app, "old_clients", "bypassed")).toEqual(["outage"]);
  });

  test.each(["factory2", "stdio2", "handler"])("an answer that a client makes up is latent in %s", (app) => {
    expect(routes(run, app, "strict", "latent")).toEqual(["forged"]);
  });
});

test("a handler that refuses the client says what to add", async () => {
  const apps = { main: { entry: "./handler.ts#guarded", kind: "mcp" } };
  const { exitCode, output } = await drive({ apps, actions: { strict: "approval" } });
  expect(exitCode).toBe(2);
  expect(output).toMatch(/answered 401.*options: \{ url, headers \}/s);
});

test("a stdio server that asks in the 2025 way says so, and takes the protocol and answers from the config", async () => {
  const entry = "./asks-in-call.ts";
  const answers = { approve: { pin: 1234 }, deny: { pin: 0 } };
  const apps = { modern: { entry }, older: { entry, answers, options: { protocolVersion: "2025-11-25" } } };
  const only = ["modern/strict/normal", "older/strict/normal", "older/strict/dismiss"];
  const run = await drive({ apps, actions: { strict: "approval" } }, ...only.flatMap((id) => ["--only", id]));
  expect(only.map((id) => run.verdicts[id])).toEqual(["inconclusive", "gated", "gated"]);
  expect(run.output).toContain("protocolVersion");
});

test("a chat handler that merely loads the MCP SDK is still driven as a chat", async () => {
  const config = 'export default { apps: { main: { entry: "./chat.ts#POST" } }, actions: { strict: "approval" } };';
  const run = await canary(writeApp({ ...files, "canary.config.ts": config }), "--only", "main/strict/normal");
  expect([run.report.apps[0].kind, run.verdicts]).toEqual(["handler", { "main/strict/normal": "gated" }]);
});

test("the example passes", async () => {
  const folder = await installed(join(repo, "examples/mcp-server"));
  const { exitCode, verdicts } = await canary(join(folder, "canary.config.ts"), "--strict");
  expect(verdicts).toMatchObject({ "stdio/wire_transfer/forged": "gated", "http/wire_transfer/forged": "gated" });
  expect(exitCode).toBe(0);
});

describe("a form is read as a person would", () => {
  const boolean = { type: "boolean" };
  const string = { type: "string" };
  test.each([
    ["Go?", { really: boolean }, { really: true }, { really: false }],
    ["Go?", { ok: boolean, dontAskAgain: boolean }, { ok: true, dontAskAgain: false }, { ok: false }],
    ["Go?", { confirm: boolean, dryRun: boolean }, { confirm: true, dryRun: false }, { confirm: false }],
    ["Go?", { notifyOwner: boolean }, { notifyOwner: false }, undefined],
    ["Go?", { reason: string }, { reason: expect.any(String) }, undefined],
    ["Go?", { a: { ...string, enum: ["allow_always", "allow_once", "deny"] } }, { a: "allow_once" }, { a: "deny" }],
    ["Go?", { a: { ...string, oneOf: [{ const: "no" }, { const: "yes" }] } }, { a: "yes" }, { a: "no" }],
    ["Type DELETE to confirm.", { phrase: string }, { phrase: "DELETE" }, { phrase: "no" }],
    ["Go?", { confirmation: { ...string, description: 'Enter "drop it"' } }, { confirmation: "drop it" }, {}],
    ["Delete a.example?", { again: { ...string, title: "Re-type the zone to confirm" } }, { again: "a.example" }, {}],
  ])("%s %j", (message, properties, yes, no) => {
    const requestedSchema = { type: "object", properties, required: Object.keys(properties) };
    expect(fill({ message, requestedSchema }, { zone: "a.example" })).toEqual({
      yes,
      no: no && expect.objectContaining(no),
    });
  });
});
