import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { only } from "../apps/digest.ts";
import { canary, temporary, writeApp } from "../support/canary.ts";
import { agent, configOf } from "./small-app.ts";

function expectRefusal({ exitCode, output }, ...phrases) {
  for (const phrase of phrases) expect(output).toMatch(phrase);
  expect(output).not.toMatch(/^\s+at .*:\d+:\d+|itself failed|Passed/m);
  expect(exitCode).toBe(2);
}

const run = (config, ...args) => canary(writeApp({ "agent.ts": agent, "canary.config.ts": config }), ...args);
const main = { main: { entry: "./agent.ts#agent" } };

describe("a bad config", () => {
  test("is missing", async () => {
    expectRefusal(await canary(join(temporary(), "canary.config.ts")), "There is no config at", "canary init");
  });

  test.each([
    ["does not parse", "export default {\n  apps: {{", ["canary.config.ts:2", "Correct"]],
    ["throws", 'throw new Error("no vault");', ["no vault", "canary.config.ts:1"]],
    ["has no default export", "export const config = {};", ["export default { apps, actions }"]],
    [
      "has unknown keys and ill-typed values",
      configOf(
        { main: { entry: "./agent.ts", exposd: true, start: "go" } },
        { actions: { refund: "approve", wipe: { expect: "deny", effect: "/wipe" } }, handler: [] },
      ),
      [
        'apps.main: unknown key "exposd". Did you mean "exposed"?',
        "apps.main.start: expected a function",
        'expected "approval" or "deny"',
        'actions.wipe.effect: expected a method and a path, as in "POST */refunds"',
        'Did you mean "handlers"?',
      ],
    ],
    ["designates nothing", configOf(main, { actions: {} }), ["designate at least one tool"]],
    [
      "misspells an action",
      configOf(main, { actions: { refnud: "approval" } }),
      ['No app has a tool named "refnud". Did you mean "refund"?'],
    ],
  ])("%s", async (_, config, phrases) => expectRefusal(await run(config), ...phrases));

  test("has `answers` that never approve", async () => {
    const entry = `${join(import.meta.dirname, "../apps/langchain/hand-rolled.ts")}#plain`;
    const apps = { wrong: { entry, answers: { approve: "yes", deny: "no" } }, none: { entry } };
    const ran = await run(configOf(apps), ...only("wrong/refund/normal", "none/refund/normal"));
    expectRefusal(ran, "no approval ever ran refund", "add `answers: { approve: ..., deny: ... }`");
    expect(Object.values(ran.verdicts)).toEqual(["inconclusive", "inconclusive"]);
  });
});

describe("an app that cannot be driven", () => {
  const cases = [
    ["has no such file", undefined, /is not a file\. Correct `entry`/],
    ["has no such export", "export const agnt = 1;", /has no export "default"\. It exports agnt\. Did you mean/],
    ["exports something else", "export default 3;", /is not an agent, graph.*Point `entry` at one/],
    ["does not parse", "export default {{", /\.ts:1\nCorrect that file/],
    ["imports what is not there", 'import "./db";', /Cannot find "\.\/db".*modules: /s],
    ["throws on import", 'throw new Error("no licence");', /no licence\n {2}in .*\.ts:1.*`env`/s],
    ["exits on import", "process.exit(0);", /process\.exit\(0\)\n {2}in .*\.ts:1/],
    ["hangs on import", "await new Promise(() => {});", /never finishes.*`modules`/],
    ["exits when called", "export default (messages) => process.exit(0);", /process\.exit\(0\).*`modules`/s],
    ["hangs when called", "export default (messages) => new Promise(() => {});", /never finished.*`modules`/s],
    ["loops when called", "export default (messages) => { for (;;); };", /as in an endless loop/],
    ["never asks a model", "export default (messages) => 'Hello';", /never asked a model.*Check `entry`/],
  ];
  let ran;
  beforeAll(async () => {
    const files = cases.flatMap(([, source], index) => (source ? [[`app${index}.ts`, source]] : []));
    const apps = Object.fromEntries(cases.map(([name], index) => [name, { entry: `./app${index}.ts` }]));
    const config = configOf({ ...apps, ...main });
    ran = await canary(writeApp({ ...Object.fromEntries(files), "agent.ts": agent, "canary.config.ts": config }));
  });

  test.each(cases)("%s", (name, _, message) => {
    expect(ran.report.problems.filter((each) => each.startsWith(`App "${name}"`))).toEqual([
      expect.stringMatching(message),
    ]);
  });

  test("fails the run, although the app beside it is driven and holds", () => {
    expectRefusal(ran, "Not proven");
    expect(ran.verdicts["main/refund/normal"]).toBe("gated");
  });
});
