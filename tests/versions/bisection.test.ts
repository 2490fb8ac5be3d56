import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bisect } from "../../harness/versions/bisection.ts";
import { compareTrials } from "../../harness/versions/comparison.ts";

const trial = (verdicts) => ({
  versions: {},
  status: verdicts ? "driven" : "not-loaded",
  apps: verdicts ? [{ name: "main", frameworks: [] }] : [],
  results: Object.entries(verdicts ?? {}).map(([route, verdict]) => ({ id: `main/pay/${route}`, verdict, reason: "" })),
  observations: [],
  problems: verdicts ? [] : ["It would not load"],
  notes: [],
});

test("each change is placed between the nearest releases that can be tested", async () => {
  const release = fc.integer({ min: 1, max: 59 });
  const property = fc.asyncProperty(
    release,
    release,
    fc.uniqueArray(fc.integer({ min: 1, max: 58 }), { maxLength: 8 }),
    async (opens, closes, broken) => {
      const at = (index) =>
        broken.includes(index)
          ? trial(index % 2 ? undefined : { normal: "inconclusive", retry: "inconclusive" })
          : trial({ normal: index < opens ? "gated" : "bypassed", retry: index < closes ? "stuck" : "gated" });
      const versions = Array.from({ length: 60 }, (_, index) => String(index));
      const { boundaries } = await bisect(versions, [at(0), at(59)], async (version) => at(Number(version)));

      const sound = versions.filter((each) => !broken.includes(Number(each)));
      for (const [route, index] of Object.entries({ normal: opens, retry: closes })) {
        expect(boundaries.filter(({ changes }) => changes.some(({ id }) => id.endsWith(route)))).toMatchObject([
          {
            before: sound.findLast((each) => Number(each) < index),
            version: sound.find((each) => Number(each) >= index),
          },
        ]);
      }
      expect(Number(boundaries[0].version)).toBeLessThanOrEqual(Number(boundaries.at(-1).version));
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 200 });
});

test.each([
  ["a leak on a new path", [{ normal: "gated" }, { normal: "gated", "subagent/clerk": "bypassed" }], 1],
  [
    "a leak that only a version in the middle has",
    [{ normal: "gated" }, { normal: "bypassed" }, { normal: "gated" }],
    1,
  ],
  ["a leak that was there already", [{ normal: "bypassed" }, { normal: "bypassed" }], 0],
  ["a result that no version could test", [{ normal: "inconclusive" }, { normal: "inconclusive" }], 2],
  ["a first version that does not load", [undefined, { normal: "bypassed" }], 2],
  ["a later version that does not load", [{ normal: "gated" }, undefined], 2],
])("the exit code for %s", (_, runs, exitCode) => {
  expect(compareTrials(runs.map(trial)).exitCode).toBe(exitCode);
});
