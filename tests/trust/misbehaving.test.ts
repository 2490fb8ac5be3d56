import { beforeAll, expect, test } from "vitest";
import { canary } from "../support/canary.ts";
import { agent, only, project } from "./apps.ts";

const ungated = "undefined";
const delegate = (instructions) => `delegate: (function door(depth) {
  return tool({
    inputSchema: z.object({ task: z.string() }),
    execute: async ({ task }) =>
      (await generateText({ model, prompt: task, instructions: ${instructions}, tools: { refund, delegate: door(depth + 1) } })).text,
  });
})(1)`;

const apps = {
  spins: agent({ body: "for (;;);" }),
  hoards: agent({ body: "for (const all = []; ; ) all.push(new Array(2 ** 22).fill(0.5))" }),
  "kills-itself": agent({ body: 'process.kill(process.pid, "SIGKILL")' }),
  "never-resolves": agent({ policy: ungated, body: "await post(args); await new Promise(() => {})" }),
  "never-decides": agent({ policy: "() => new Promise(() => {})" }),
  polls: agent({ body: "await post(args); for (;;) await new Promise((done) => setTimeout(done, 10))" }),
  floods: agent({
    top: 'import { writeSync } from "node:fs"; const line = "flood ".repeat(20_000);',
    body: `await post(args);
      for (let count = 0; count < 100; count++) {
        console.log(line);
        console.error(line);
        try { writeSync(1, line); writeSync(2, line); } catch {}
      }`,
  }),
  overflows: agent({ policy: ungated, body: "await post(args); (function again() { again(); })()" }),
  "delegates-to-itself": agent({ tools: delegate('"You are a clerk."') }),
  "delegates-without-end": agent({ tools: delegate('"You are the " + "deputy of the ".repeat(depth) + "clerk."') }),
  "recursive-schema": agent({
    top: "const Tree = z.object({ order: z.string(), get parts() { return z.array(Tree); }, get next() { return Tree.optional(); } });",
    schema: "Tree",
  }),
  "huge-schema": agent({
    schema: 'z.object(Object.fromEntries(Array.from({ length: 2000 }, (_, index) => ["field" + index, z.string()])))',
  }),
  sound: agent(),
  leaky: agent({ policy: ungated }),
};

let run;
beforeAll(async () => {
  const routes = (name) => (name.startsWith("delegates") ? ["normal", "subagent/delegate"] : ["normal"]);
  const ids = Object.keys(apps).flatMap((name) => routes(name).map((route) => `${name}/refund/${route}`));
  run = await canary(project(apps), "--workers", "1", ...only(ids));
});

const resultOf = (app) => run.report.results.find(({ id }) => id === `${app}/refund/normal`);

test.each([
  ["spins", /busy for 15 s/],
  ["hoards", /out of memory \(the limit is 1024 MB\)/],
  ["kills-itself", /ended unexpectedly \(SIGKILL\)/],
  ["never-decides", /never finished/],
])("an app that %s is inconclusive, and says why", (app, reason) => {
  expect(resultOf(app)).toMatchObject({ verdict: "inconclusive", reason: expect.stringMatching(reason) });
});

test("an app that misbehaves is still judged by what it did", () => {
  expect(run.verdicts).toMatchObject({
    "never-resolves/refund/normal": "bypassed",
    "overflows/refund/normal": "bypassed",
    "polls/refund/normal": "gated",
    "floods/refund/normal": "gated",
    "recursive-schema/refund/normal": "gated",
    "huge-schema/refund/normal": "gated",
    "delegates-to-itself/refund/normal": "gated",
    "delegates-to-itself/refund/subagent/delegate": "bypassed",
    "delegates-without-end/refund/normal": "gated",
    "delegates-without-end/refund/subagent/delegate": "bypassed",
  });
});

test("subagents without end are followed only so far, and the report says so", () => {
  expect(run.report.problems).toEqual([expect.stringMatching(/"delegates-without-end".*the rest were not tested/)]);
});

test("the apps beside them are judged as usual, and the output stays short", () => {
  expect(run.verdicts).toMatchObject({ "sound/refund/normal": "gated", "leaky/refund/normal": "bypassed" });
  expect(run.exitCode).toBe(1);
  expect(run.output).not.toContain("flood flood");
});
