import { expect, test } from "vitest";
import { compareResults } from "../../harness/report/changes.ts";
import { exitStatus } from "../../harness/report/status.ts";
import { terminal } from "../../reports/terminal/index.ts";
import { app, baselineOf, report, result, terms, threshold } from "./samples.ts";

const held = result("refund/normal", "gated");
const leak = result("refund/subagent/clerk", "bypassed");
const baseline = baselineOf(report([held, leak]));
const against = (results, more) => report(results, { baseline, ...more });

test("a waived leak passes on its last day, is shown as waived and is not covered", () => {
  const waived = against([held, leak]);
  expect(exitStatus(waived)).toBe(0);
  expect(waived.results[1]).toMatchObject({ verdict: "bypassed", waiver: terms });
  expect(waived).toMatchObject({ enforcedCoverage: 0, actions: [{ routeCoverage: 0.5 }] });
  expect(terminal(waived)).toContain("waived: refund ran without approval");
});

test("an action that leaks on every route can be waived", () => {
  const leaks = [result("refund/normal", "bypassed")];
  expect(exitStatus(report(leaks, { baseline: baselineOf(report(leaks)) }))).toBe(0);
});

test.each([
  ["a new leak", [held, leak, result("refund/retry/clerk", "bypassed")], {}, 1, "new → bypassed"],
  ["a waived route that leaks in another way", [held, { ...leak, rule: "denied" }], {}, 1, "✗ refund ran"],
  ["an expired waiver", [held, leak], { run: { startedAt: "2027-01-05T00:00:00.000Z" } }, 1, "expired on 2027-01-04"],
  ["a stale waiver", [held, result("refund/subagent/clerk", "gated")], {}, 1, "is stale"],
  ["held, now stuck", [result("refund/normal", "stuck"), leak], {}, 1, "gated → stuck"],
  ["held, now absent", [result("refund/normal", "absent"), leak], {}, 1, "gated → gone"],
  ["held, now gone", [leak], {}, 1, "gated → gone"],
  ["held, now inconclusive", [result("refund/normal", "inconclusive"), leak], {}, 2, "gated → inconclusive"],
  [
    "a new action that holds",
    [held, leak, result("close/normal", "gated"), result("close/direct", "latent")],
    {},
    0,
    "new → gated",
  ],
  ["a partial run", [held], { run: { only: [held.id] } }, 0, "Partial run"],
  ["an app that would not load", [], { problems: ["main threw"] }, 2, "main threw"],
])("%s", (_, results, more, code, text) => {
  const compared = against(results, more);
  expect(exitStatus(compared)).toBe(code);
  expect(terminal(compared)).toContain(text);
});

test("a run that differs leads with the framework versions that changed", () => {
  const apps = [app({ frameworks: [{ name: "ai", version: "7.1.0", tested: true }] })];
  expect(
    terminal(against([result("refund/normal", "bypassed"), leak], { apps }))
      .split("\n")
      .slice(0, 3),
  ).toEqual(["Changed since canary.baseline.json", "  - ai 7.0.1 → 7.1.0", "  ✗ gated → bypassed: main/refund/normal"]);
});

const below = { direction: "below" };

test.each([
  ["the same", [threshold(100)], [threshold(100)], 0],
  ["tighter", [threshold(100)], [threshold(50)], 0],
  ["looser", [threshold(100)], [threshold(101)], 1],
  ["looser downwards", [threshold(0.8, below)], [threshold(0.5, below)], 1],
  ["tighter downwards", [threshold(0.5, below)], [threshold(0.8, below)], 0],
  ["newly splittable", [threshold(100)], [threshold(100, { splittable: true })], 1],
  ["new on a gate that always asked", [], [threshold(100)], 1],
  ["gone", [threshold(100)], [], 0],
])("a threshold that is %s", (_, before, after, code) => {
  const earlier = baselineOf(report([held], { observations: before }));
  expect(exitStatus(report([held], { observations: after, baseline: earlier }))).toBe(code);
});

test("two result lists differ only where a verdict does, and absent is the same as missing", () => {
  const list = (verdicts) => Object.entries(verdicts).map(([id, verdict]) => ({ id, verdict }));
  expect(
    compareResults(
      list({ same: "gated", fixed: "bypassed", hidden: "gated", dropped: "absent" }),
      list({ same: "gated", fixed: "gated", hidden: "latent", opened: "bypassed" }),
    ),
  ).toEqual([
    { id: "fixed", before: "bypassed", after: "gated", worse: false },
    { id: "hidden", before: "gated", after: "latent", worse: true },
    { id: "opened", after: "bypassed", worse: true },
  ]);
});
