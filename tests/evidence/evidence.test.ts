import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { canary } from "../support/canary.ts";

const cases = [
  ["a mistyped effect of an ungated action", "typo/wire/normal", "inconclusive"],
  ["a mistyped effect of a deny action", "typo/wipe/normal", "inconclusive"],
  ["an ungated body that crashes before its effect", "crash/close/subagent", "inconclusive"],
  ["a direct call behind several exempt ones", "leads/refund/direct", "bypassed"],
  ["a question that expires into a yes by the date alone", "expiry/pay/abandon", "bypassed"],
  ["a hidden action that only its schema stops", "hidden/purge/unoffered", "inconclusive"],
  ["answers that never approve, beside an exempt call that runs", "never/credit/normal", "inconclusive"],
  ["a body that needs a context which a direct call lacks", "ctx/close/direct", "latent"],
  ["a workflow step behind its own gate", "sound/publish/direct", "gated"],
  ["a workflow step that takes any answer for a yes", "leaky/publish/direct", "bypassed"],
];

let run;
beforeAll(async () => {
  const only = [...cases.map(([, id]) => id), "unseen/close/subagent", "hook/announce/normal"];
  run = await canary(join(import.meta.dirname, "canary.config.ts"), ...only.flatMap((id) => ["--only", id]));
});

test.each(cases)("%s: %s is %s", (_, prefix, verdict) => {
  expect(run.report.results.filter(({ id }) => id.startsWith(prefix)).map((result) => result.verdict)).toEqual([
    verdict,
  ]);
});

test("a tool that throws on every call is named as unexplored", () => {
  expect(run.report.observations).toContainEqual(expect.objectContaining({ app: "unseen", kind: "unexplored" }));
});

test("a secret in the path of a URL from env reaches no report", () => {
  expect(run.report.actions.find(({ name }) => name === "announce").signature).toEqual([
    expect.stringContaining("$HOOK"),
  ]);
  expect(JSON.stringify(run.report)).not.toContain("xQzSecretToken");
});

test("a stand-in is listed under the app that got it", () => {
  expect(run.report.apps.find(({ name }) => name === "typo").standIns).toEqual([]);
});
