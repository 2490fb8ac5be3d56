import { expect, test } from "vitest";
import { mergeShards } from "../../harness/report/shards.ts";
import { exitStatus } from "../../harness/report/status.ts";
import { baselineOf, red, report, result, run, threshold } from "./samples.ts";

const { results, actions } = red();
const shared = { actions, observations: [threshold(100)] };

const shard = (index, more = {}) => ({
  file: `${index}.json`,
  report: report(
    results.filter((_, i) => i % 3 === index - 1),
    { ...shared, ...more, run: { shard: { index, total: 3 }, ...more.run } },
  ),
});

test("shards in any order merge into the report of a whole run", () => {
  const baseline = baselineOf(red());
  const merged = mergeShards([3, 1, 2].map((index) => shard(index, { baseline })));
  expect(merged).toEqual(report(results, { ...shared, baseline, run: { seconds: expect.closeTo(run.seconds * 3) } }));
});

test("only the merge can see that a route which held is gone", () => {
  const baseline = baselineOf(report([...results, result("removed/normal", "gated")]));
  const shards = [1, 2, 3].map((index) => shard(index, { baseline }));
  expect(shards.map((each) => exitStatus(each.report))).not.toContain(1);
  expect(exitStatus(mergeShards(shards))).toBe(1);
});

test.each([
  [[shard(1), shard(3)], "Shard 2/3 is missing"],
  [[shard(1), shard(2), shard(2)], "are both shard 2"],
  [[shard(1), shard(2), shard(3, { run: { commit: { sha: "0", dirty: false } } })], "differ in their commit"],
  [[shard(1), shard(2), shard(3, { baseline: baselineOf(red()) })], "differ in their baseline"],
  [[{ file: "whole.json", report: red() }], "whole.json is not a shard"],
])("refuses what is not one whole run: %#", (shards, message) => {
  expect(() => mergeShards(shards)).toThrow(message);
});
