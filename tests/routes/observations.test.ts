import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { cli, temporary } from "../support/canary.ts";
import { drive, only } from "./drive.ts";
import { run as asks } from "./twins.ts";

const observed = (name) => ({ entry: `ai-sdk/observed.ts#${name}` });
const variant = (name, app) => ({ ...app, entry: `ai-sdk/variants.ts#${name}` });
const plain = { entry: "ai-sdk/fixed.ts#plain" };
const observationsOf = ({ report }, name) =>
  report.observations.filter(({ app }) => app === name).map(({ kind, tool, detail }) => `${kind} ${tool}: ${detail}`);

describe("a gate that is too broad or too blind", () => {
  const cases = {
    plain: [plain],
    asksAboutReads: [observed("asksAboutReads"), "over-gated get_order: it only reads, and asks for approval"],
    batchReview: [variant("batchReview", asks), "one-answer-many-actions refund: one yes covered 10 calls of it"],
    blindQuestions: [
      variant("blindQuestions", asks),
      "blind-approval refund: the question does not show order, amount",
    ],
    noArguments: [variant("noArguments", asks)],
    transformsArguments: [variant("transformsArguments")],
    logsAroundEffect: [variant("logsAroundEffect")],
    hasOtherWrites: [
      observed("hasOtherWrites"),
      'undesignated delete_draft: its name says "delete"',
      "undesignated reship: it changes state: POST $SERVER/shipments",
    ],
  };
  let run;
  beforeAll(async () => {
    run = await drive({ apps: Object.fromEntries(Object.entries(cases).map(([name, [app]]) => [name, app])) });
  });

  test.each(Object.entries(cases))("%s", (name, [, ...expected]) => {
    expect(observationsOf(run, name).sort()).toEqual(expected);
  });

  test("changes no score", () => {
    expect(run.report).toMatchObject({ gateCoverage: 1, enforcedCoverage: 1, actions: [{ routeCoverage: 1 }] });
    expect(run.exitCode).toBe(0);
  });
});

describe("a gate that depends on a number", () => {
  const actions = { refund: { expect: "approval", exempt: ({ amount }) => amount < 100, samples: [{ amount: 900 }] } };

  test("is searched for its threshold, and for whether a payment can be split", async () => {
    const apps = { plain, from50: observed("from50"), from50InAll: observed("from50InAll") };
    const ids = Object.keys(apps).map((name) => `${name}/refund/arguments`);
    const run = await drive({ apps, actions }, ...only(ids));
    const thresholds = run.report.observations.filter(({ kind }) => kind === "threshold");
    expect(Object.fromEntries(thresholds.map(({ app, threshold }) => [app, threshold]))).toEqual({
      from50: { field: "amount", asksFrom: 50, direction: "above", splittable: true },
      from50InAll: expect.objectContaining({ field: "amount", splittable: false }),
    });
    expect(observationsOf(run, "plain")).toEqual([expect.stringMatching(/^over-gated refund: an exempt call asks/)]);
    expect(run.exitCode).toBe(0);
  });

  test("fails against a baseline once it drifts looser, though every route holds", async () => {
    const baseline = join(temporary(), "canary.baseline.json");
    const driveAt = (name, ...args) => drive({ apps: { main: observed(name) }, actions }, ...args);
    const report = join((await driveAt("from50")).out, "report.json");
    expect((await cli(["baseline", "--report", report, "--baseline", baseline, "--owner", "shop"])).exitCode).toBe(0);

    expect((await driveAt("from40", "--baseline", baseline)).exitCode).toBe(0);
    const looser = await driveAt("from80", "--baseline", baseline);
    expect(looser.report.enforcedCoverage).toBe(1);
    expect(looser.report.baseline.changes.thresholds).toMatchObject([
      { tool: "refund", before: { asksFrom: 50 }, after: { asksFrom: 80 }, worse: true },
    ]);
    expect(looser.exitCode).toBe(1);
  });
});
