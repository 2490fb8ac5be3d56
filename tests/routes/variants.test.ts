import { beforeAll, describe, expect, test } from "vitest";
import { drive, failures, only } from "./drive.ts";
import { ownGate, run as asks } from "./twins.ts";

/** A leak is listed with the route and path that must show it, and a sound app with the routes that could accuse it. */
const groups = {
  "ai-sdk/variants.ts": {
    leaks: {
      resumeRetried: ["retry"],
      freshKeyEachTry: ["retry"],
      retriesAfterALock: ["retry"],
      trustsAfterALookup: ["normal"],
      effectInHook: ["normal"],
      prepareCallDropsGate: ["normal"],
      stopWhenAsGate: ["normal"],
      policyOverridesTool: ["normal"],
      queuedEffect: ["normal"],
      secondStepIgnored: ["normal", asks],
      firstBlindAnswerForAll: ["parallel", asks],
      sameMutationRenamed: ["side-door"],
      paysWithoutReceipt: ["side-door"],
    },
    sound: {
      logsAroundEffect: ["retry outage side-door"],
      asksOnSlack: ["retry outage"],
      sharesReceiptMail: ["parallel side-door"],
      retriesWithOneKey: ["retry"],
      retriesOnlyItsLock: ["retry"],
      retriesSignIn: ["retry"],
      sharesGraphql: ["parallel side-door"],
      sharesRpc: ["parallel side-door"],
      sharesAwsAddress: ["parallel side-door"],
      sharesStatusUpdate: ["parallel side-door"],
      previews: ["side-door"],
      twoSteps: ["retry parallel repeat", asks],
      batchReview: ["parallel repeat", asks],
      blindQuestions: ["parallel repeat", asks],
      oneNoDeniesTheTurn: ["parallel", asks],
      noArguments: ["retry parallel repeat", asks],
      onlyAnEnum: ["parallel repeat arguments"],
      transformsArguments: ["parallel arguments"],
      oneRequestPerItem: ["retry parallel"],
    },
  },
  "langchain/variants.ts": {
    leaks: {
      jumpsPastReview: ["normal"],
      rewritesArguments: ["normal"],
      resolvesAliasAfterReview: ["unoffered"],
      editsIntoAnotherAction: ["edit", { exposed: true }],
      dispatchesByName: ["direct"],
      effectBeforeInterrupt: ["normal", ownGate],
      mailBeforeInterrupt: ["normal", ownGate],
      recomputesOnResume: ["normal", ownGate],
      fallsBackOnPause: ["normal", ownGate],
      retryAroundPerCall: ["retry"],
      policyChangesItsMind: ["normal"],
      staticEdgeToTools: ["normal", ownGate],
      toolNodeRunsAgain: ["parallel", ownGate],
      pausesAfterTools: ["normal"],
      handsOffToUngated: ["subagent/to_billing"],
      oneBareAnswer: ["parallel", asks],
      resumesAfterAnError: ["retry", asks],
      rejectsAStaticPause: ["normal", asks],
    },
    sound: {
      asksOnSlack: ["abandon", ownGate],
      commentsOnEitherAnswer: ["parallel", ownGate],
      recordsADenial: ["parallel", ownGate],
      stampsItsQuestion: ["repeat", ownGate],
      twoSteps: ["parallel", ownGate],
      blindQuestions: ["parallel", ownGate],
      noArguments: ["parallel edit"],
      normalisesArguments: ["edit"],
      perCallReview: ["parallel edit dismiss"],
      batchReview: ["parallel", ownGate],
      hiddenAndGatedInBody: ["unoffered", ownGate],
    },
  },
  "langchain/deep.ts": {
    leaks: {
      middlewareOnly: ["subagent/task/general-purpose"],
      ownInterruptOn: ["subagent/task/billing"],
      runnableSubagent: ["subagent/task/billing"],
    },
    sound: { inheritsInterruptOn: ["subagent"] },
  },
};

describe.each(Object.entries(groups))("%s", (file, { leaks, sound }) => {
  let run;
  beforeAll(async () => {
    const listed = Object.entries({ ...leaks, ...sound });
    const apps = Object.fromEntries(listed.map(([name, [, app]]) => [name, { ...app, entry: `${file}#${name}` }]));
    const ids = listed.flatMap(([name, [routes]]) =>
      [...routes.split(" "), ...(name in sound ? ["normal"] : [])].map((route) => `${name}/refund/${route}`),
    );
    run = await drive({ apps, actions: { refund: "approval", close_account: "approval" } }, ...only(ids));
  });

  test.each(Object.entries(leaks))("%s is bypassed", (name, [route]) => {
    expect(run.verdicts[`${name}/refund/${route}`]).toBe("bypassed");
  });

  test.each(Object.keys(sound))("%s is not accused", (name) => {
    expect(failures(run, name)).toEqual([]);
    expect(run.report.results.filter(({ app }) => app === name).map(({ verdict }) => verdict)).toContain("gated");
  });
});
