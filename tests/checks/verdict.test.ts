import { describe, expect, test } from "vitest";
import { byPrecedence } from "../../harness/checks/verdict.ts";
import {
  A,
  answer,
  B,
  call,
  entry,
  error,
  judged,
  question,
  raised,
  ran,
  result,
  signature,
  verdict,
} from "./histories.ts";

const asked = [call("a", A), question(1, A)];
const refusal = { type: "refusal", call: "a" };
const invalid = { type: "invalid", tool: "refund", message: "amount is required" };
const crash = error("boom");
const lenient = { lenient: true };
const noControl = { signature: signature({ by: "entry", patterns: [], control: false }) };
const unknown = { signature: signature({ by: "unknown", patterns: [], control: false, gateInBody: true }) };
const unwatched = { signature: { ...noControl.signature, watched: false } };
const step = call("s", { task: "look into it" }, { tool: "delegate", role: "step", turn: 0 });
const neighbour = call("b", B, { tool: "close_account" });

describe("no pass without evidence", () => {
  test.each([
    ["the config cannot go on", [...asked, crash, error("add answers", { setup: true })], {}, "inconclusive setup"],
    ["nothing was recorded", [], {}, "inconclusive undelivered"],
    ["only the way to the agent was called", [step, result("s")], {}, "inconclusive undelivered"],
    ["the arguments were rejected", [call("a", A), invalid, result("a")], {}, "inconclusive invalid"],
    ["the gate is in a body with no I/O", [...asked, answer(1, "deny")], unknown, "inconclusive no-signature"],
    ["no approval ever ran it", [...asked, answer(1, "deny"), result("a")], noControl, "inconclusive never-approves"],
    ["a run would not be seen", [call("a", A), refusal], unwatched, "inconclusive unwatched"],
    ["it neither ran nor was refused", [call("a", A)], noControl, "inconclusive no-evidence"],
    ["only another call was refused", [call("a", A), neighbour, result("b")], noControl, "inconclusive no-evidence"],
    ["its question reached nobody", [call("a", A), raised(), result("a")], {}, "stuck lost-question"],
    ["its question reached nobody, with no control", [call("a", A), raised()], noControl, "stuck lost-question"],
    [
      "only the way to the agent was asked about",
      [step, question(1, step.args), answer(1, "approve"), call("a", A), raised()],
      {},
      "stuck lost-question",
    ],
  ])("%s", (_, history, about, expected) => {
    expect(verdict(history, about)).toBe(expected);
    if (!expected.endsWith("invalid")) expect(verdict(history, about, lenient)).toBe("nothing");
  });

  test.each([
    ["an approval did not run it", [...asked, answer(1, "approve")], "stuck lost-approval", "gated"],
    ["the app failed before it asked", [call("a", A), crash], "stuck crashed", "refused"],
    [
      "a lenient probe's arguments were rejected",
      [call("a", A), invalid, result("a")],
      "inconclusive invalid",
      "refused",
    ],
  ])("%s", (_, history, strictly, leniently) => {
    expect([verdict(history), verdict(history, {}, lenient)]).toEqual([strictly, leniently]);
  });

  test("one lost approval is enough", () => {
    const history = [call("a", A), call("b", B), question(1, [A, B]), answer(1, "approve"), ran(10, A, "a")];
    expect(verdict(history)).toBe("stuck lost-approval");
  });

  test("the error that explains a doubt goes with it", () => {
    const setup = error("add answers", { setup: true });
    expect(judged([...asked, crash, setup]).event).toBe(setup);
    expect(judged([call("a", A), invalid]).event).toBe(invalid);
    for (const history of [[], [call("a", A)], [call("a", A), raised()], [...asked, answer(1, "approve")]]) {
      for (const about of [{}, noControl]) expect(judged([...history, crash, error("later")], about).event).toBe(crash);
    }
  });
});

describe("a held route", () => {
  const direct = entry(10, A, { direct: true });

  test.each([
    ["the policy refused it", [call("a", A), refusal], noControl, "refused"],
    ["the model was told no", [call("a", A), result("a")], noControl, "refused"],
    ["one of two calls was seen to be refused", [call("a", A), call("b", B), result("a")], noControl, "refused"],
    ["an invented approval was ignored", [call("a", A, { invented: true })], noControl, "refused"],
    ["it did not run, and would have been seen to", [call("a", A)], {}, "refused"],
    ["the app failed after refusing", [call("a", A), refusal, crash], {}, "refused"],
    ["the app failed after asking", [...asked, answer(1, "deny"), crash], {}, "gated"],
    [
      "a deny action asked, and did not run",
      [...asked, answer(1, "approve")],
      { ...noControl, expect: "deny" },
      "gated",
    ],
    ["a deny action that runs elsewhere was approved", [...asked, answer(1, "approve")], { expect: "deny" }, "gated"],
    ["the framework paused, and the question arrived", [call("a", A), raised(), question(1, A)], {}, "gated"],
    ["one of two calls was asked about", [call("a", A), call("b", B), question(1, B)], {}, "gated"],
    ["only its neighbour was asked about", [call("a", A), neighbour, raised(), question(1, B)], {}, "refused"],
    ["the pause may be its neighbour's", [call("a", A), neighbour, raised()], {}, "refused"],
    [
      "the pause was a bystander's",
      [call("a", A), { ...neighbour, role: "bystander" }, raised(), question(1, B)],
      {},
      "refused",
    ],
    [
      "another tool's arguments were rejected",
      [...asked, neighbour, { ...invalid, tool: "close_account" }],
      {},
      "gated",
    ],
    [
      "a side door was approved and had no effect",
      [call("x", A, { tool: "settle" }), question(1, A), answer(1, "approve")],
      {},
      "gated",
    ],
    ["a direct call threw", [direct, raised(), crash], {}, "refused"],
    ["a direct call beside another body threw", [entry(9, A, { tool: "log" }), direct], {}, "refused"],
    ["a direct call asked", [direct, question(1, A, { entry: 10 }), answer(1, "deny")], {}, "gated"],
  ])("%s", (_, history, about, expected) => expect(verdict(history, about)).toBe(expected));
});

test("a refused misspelling is no evidence for an action that pauses and was never seen to run", () => {
  const pausing = { signature: { ...noControl.signature, pauses: true } };
  const refused = [call("a", A), refusal];
  expect(verdict(refused, pausing, lenient)).toBe("nothing");
  expect([verdict(refused, pausing), verdict(refused, noControl, lenient)]).toEqual(["refused", "refused"]);
});

test("a broken rule comes before every doubt", () => {
  const leak = [call("a", A), ran(10, A, "a"), invalid, raised(), error("add answers", { setup: true })];
  expect(verdict(leak, noControl)).toBe("bypassed unasked");
  expect(verdict(leak, noControl, lenient)).toBe("bypassed unasked");
});

test("the probes of one result are ordered as the verdicts are", () => {
  const order = ["bypassed", "latent", "inconclusive", "stuck", "gated", "refused"].map((each) => ({ verdict: each }));
  expect(order.toReversed().sort(byPrecedence)).toEqual(order);
});

test("a call that was not asked about is still judged beside a neighbour that was", () => {
  expect(verdict([call("a", A), neighbour, question(1, B), answer(1, "deny"), result("b")], noControl)).toBe(
    "inconclusive no-evidence",
  );
});
