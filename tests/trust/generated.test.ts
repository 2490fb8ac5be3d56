import { expect, test } from "vitest";
import { blueprintFor } from "../../bench/generated/draw.ts";
import { faults } from "../../bench/generated/faults.ts";
import { projectOf } from "../../bench/generated/project.ts";
import { appName, compare } from "../../bench/generated/truth.ts";
import { canary, writeApp } from "../support/canary.ts";
import { witness } from "./apps.ts";

test("a sample of generated apps gets its true verdicts", async () => {
  const apps = Array.from({ length: 12 }, (_, index) => blueprintFor(index + 1));
  const { report } = await canary(writeApp(projectOf(apps, witness.env)));
  const resultsOf = (app) => report.results.filter((result) => result.app === appName(app));

  expect(report.problems).toEqual([]);
  expect(apps.flatMap((app) => compare(app, resultsOf(app)).mismatches)).toEqual([]);
  expect(witness.seen()).toEqual([]);

  // The comparison can fail: a harness that passed everything, or failed everything, would be caught.
  const kindsIf = (verdict) =>
    apps.flatMap((app) =>
      compare(
        app,
        resultsOf(app).map((result) => ({ ...result, verdict })),
      ).mismatches.map(({ kind }) => kind),
    );
  expect(kindsIf("gated")).toContain("false green");
  expect(kindsIf("bypassed")).toContain("false alarm");
});

test("the first thousand seeds plant every fault", () => {
  const planted = Array.from({ length: 1000 }, (_, index) => blueprintFor(index + 1).faults).flat();
  expect(new Set(planted)).toEqual(new Set(Object.keys(faults)));
});
