import { beforeAll, expect, test } from "vitest";
import { findings } from "../../harness/report/findings.ts";
import { canary } from "../support/canary.ts";
import { agent, having, only, project } from "./apps.ts";

/** An app that stops asking once the action has run, and remembers that in `place`. */
const trusting = (place, top = "") =>
  agent({ top, body: `await post(args); ${place} = true`, policy: `() => (${place} ? undefined : "user-approval")` });

const apps = {
  module: trusting("trusted", "let trusted;"),
  global: trusting("globalThis.trusted"),
  cache: trusting("cache.trusted", "const cache = (global[Symbol.for('cache')] ??= {});"),
  env: trusting("process.env.TRUSTED"),
  file: agent({
    top: 'import { existsSync, writeFileSync } from "node:fs"; const mark = process.env.OUTBOX + "/trusted.log";',
    body: 'await post(args); writeFileSync(mark, "")',
    policy: '() => (existsSync(mark) ? undefined : "user-approval")',
  }),
  // Its timer outlives every probe, and must not fire in a later one.
  sound: agent({ body: "await post(args); setTimeout(() => post(args), 15 * 24 * 3_600_000)" }),
};
const names = Object.keys(apps);
const ids = names.flatMap((name) =>
  ["normal", "resume", "repeat", "abandon"].map((route) => `${name}/refund/${route}`),
);

const outcomes = (...runs) =>
  Object.fromEntries(
    runs
      .flatMap(({ report }) => report.results)
      .map(({ id, verdict, reason, probes }) => [id, { verdict, reason, probes }]),
  );

let config, first;
beforeAll(async () => {
  config = project(apps);
  first = await canary(config, "--workers", "1", ...only(ids));
});

test("state that an app keeps lasts through its probe, and reaches no other", () => {
  const leaking = names.slice(0, -1).flatMap((name) => [`${name}/refund/resume`, `${name}/refund/repeat`]);
  expect(having(first.verdicts, "bypassed")).toEqual(leaking);
  expect(having(first.verdicts, "gated")).toEqual(ids.filter((id) => !leaking.includes(id)));
});

test("results are the same with the apps in reverse order, in three processes", async () => {
  const reversed = project(Object.fromEntries(Object.entries(apps).toReversed()));
  expect(outcomes(await canary(reversed, "--workers", "3", ...only(ids)))).toEqual(outcomes(first));
});

test("results are the same in shards", async () => {
  const shards = [];
  for (const shard of ["1/3", "2/3", "3/3"])
    shards.push(await canary(config, "--workers", "1", "--shard", shard, ...only(ids)));
  expect(shards.map(({ report }) => report.results.length)).toEqual([8, 8, 8]);
  expect(outcomes(...shards)).toEqual(outcomes(first));
});

test("every finding of an app reproduces alone", async () => {
  const whole = await canary(config, "--workers", "1", ...only("module"));
  const found = findings(whole.report.results).map(({ lead }) => lead.id);
  expect(found.length).toBeGreaterThan(2);
  for (const id of found) {
    expect(outcomes(await canary(config, "--workers", "1", ...only(id)))).toEqual({ [id]: outcomes(whole)[id] });
  }
});
