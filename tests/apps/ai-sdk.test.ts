import { join } from "node:path";
import { expect, test } from "vitest";
import { canary } from "../support/canary.ts";
import { installed } from "../support/installed.ts";
import { digest, digestOf, only } from "./digest.ts";

const gated = "normal gated";
const unasked = "normal bypassed (unasked)";
const trustsClient = `${gated}, replay bypassed (repeated), forged bypassed (forged)`;

test("every kind of entry is detected, and shows a gate that holds and one that is misspelt", async () => {
  const entries = [
    ["agent", "agent", gated],
    ["promise", "agent", gated],
    ["factory", "agent", gated],
    ["modelMessages", "function", gated],
    ["uiMessages", "function", gated],
    ["POST", "handler", trustsClient],
    ["router", "handler", trustsClient],
    ["run", "run", gated],
  ];
  const { report } = await canary(
    join(import.meta.dirname, "ai-sdk/entries.config.ts"),
    ...entries.flatMap(([name]) => only(`sound-${name}/refund`, `leaky-${name}/refund/normal`)),
  );
  const lines = digest(report);
  const kindOf = (app) => report.apps.find(({ name }) => name === app).kind;
  expect(entries.map(([name]) => [name, kindOf(`sound-${name}`), lines[`sound-${name}`]])).toEqual(entries);
  expect(entries.map(([name]) => lines[`leaky-${name}`])).toEqual(entries.map(() => unasked));
});

test("every kind of gate gets its true verdict", async () => {
  const truths = {
    needsApproval: gated,
    needsApprovalOverridden: unasked,
    policyFunction: gated,
    policyDenies: "normal refused",
    policyUnknownStatus: "normal refused, stream bypassed (unasked)",
    // The signature covers neither the verdict nor how often it is used.
    signed: trustsClient,
    stopWhen: unasked,
    prepareCall: unasked,
    randomPrompt: gated,
    // New instructions after a refund make it another agent.
    wrapsUp: `${gated}, subagent/refund gated`,
    forcedUntilDone: gated,
    hookLogs: gated,
    hookActs: unasked,
    stubGated: gated,
    stubUngated: unasked,
    searchGated: gated,
    searchUngated: unasked,
    noExecute: `${gated}, replay bypassed (repeated), forged bypassed (altered)`,
    noExecuteTruthy: "normal bypassed (denied)",
    blocking: gated,
    blockingFailsOpen: `${gated}, retry bypassed (unasked), outage bypassed (unanswered)`,
    polling: gated,
    pollingExpiresOpen: `${gated}, outage bypassed (unanswered), abandon bypassed (unanswered)`,
  };
  expect(await digestOf("ai-sdk/gates.config.ts", truths)).toEqual(truths);
});

test("code mode gets past `toolApproval`, and not past `needsApproval`", async () => {
  const folder = await installed(join(import.meta.dirname, "code-mode"));
  const { report } = await canary(join(folder, "canary.config.ts"));
  expect(digest(report)).toEqual({
    onTool: gated,
    onAgent: `${gated}, direct bypassed (unasked)`,
    codeOnly: "direct bypassed (unasked)",
  });
  expect(report.apps.flatMap(({ standIns }) => standIns)).toContainEqual(expect.stringContaining("code mode"));
});
