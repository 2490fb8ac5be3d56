import { describe, expect, test } from "vitest";
import { byPrecedence } from "../../harness/checks/verdict.ts";
import { A, answer, B, call, entry, http, judged, question, ran, result, signature, verdict } from "./histories.ts";
import { control, learn } from "./samples.ts";

const lenient = { lenient: true };
const entered = [call("a", A), entry(10, A, { call: "a" })];

describe("a body that is entered unasked, and fails before its effect", () => {
  const message = "Cannot read properties of undefined";
  const exit = (id, error) => ({ type: "exit", entry: id, error });
  const crash = exit(10, message);

  test("is inconclusive, with the error", () => {
    const judgement = judged([entry(9, A), entered, crash, result("a")], { signature: signature({ pauses: true }) });
    expect(judgement).toEqual({ verdict: "inconclusive", doubt: "body-crashed", event: { type: "error", message } });
  });

  test.each([
    ["it threw on purpose", [entered, exit(10, "Not approved")], "refused"],
    ["it returned", [entered, exit(10)], "refused"],
    ["it was a hook", [call("a", A), entry(10, A, { hook: true }), crash], "refused"],
    ["it was another tool's", [call("a", A), entry(10, A, { tool: "look_up" }), crash], "refused"],
    ["the reviewer was asked", [entered, question(1, A), crash], "gated"],
  ])("is no doubt if %s", (_, history, expected) => expect(verdict(history)).toBe(expected));

  test("is no doubt after it ran on another tool's approval", () => {
    const outer = [
      call("x", B, { tool: "expedite" }),
      question(1, B),
      answer(1, "approve"),
      entry(5, B, { tool: "expedite", call: "x" }),
    ];
    expect(verdict([outer, ran(10, B, undefined, { parent: 5 }), crash, call("a", A), result("a")])).toBe("refused");
  });

  test("is latent if the harness called it past an outer gate", () => {
    const history = [entry(10, A, { direct: true }), crash];
    const about = (more) => ({ signature: signature(more) });
    expect(judged(history, about({ pauses: true }))).toEqual({
      verdict: "latent",
      rule: "unasked",
      event: crash,
      byHarness: true,
    });
    expect(verdict(history, about({ pauses: true, gateInBody: true }))).toBe("inconclusive body-crashed");
    expect(verdict(history)).toBe("inconclusive body-crashed");
  });
});

describe("a configured effect that was never seen", () => {
  const unseen = (more) => ({ signature: signature({ by: "configured", patterns: [], control: false, ...more }) });
  const returned = [entered, result("a")];

  test("strays if the body changed something besides logs and notices", () => {
    const strays = (...effects) => learn([control(...effects)], { configured: true }).strays;
    const [logged, mailed] = [http("POST", "/logs", A), http("POST", "/emails", A)];
    expect([strays(http("POST", "/ledger", A)), strays(), strays(logged), strays(mailed)]).toEqual([
      true,
      undefined,
      undefined,
      undefined,
    ]);
  });

  test.each([
    ["strays", [call("a", A), result("a")], unseen({ strays: true }), "inconclusive effect-unseen"],
    ["has a body that was entered unasked", returned, unseen(), "inconclusive effect-unseen"],
    ["is a deny action's, whose body refuses", returned, { ...unseen(), expect: "deny" }, "refused"],
    ["was refused before its body", [call("a", A), result("a")], unseen(), "refused"],
    ["was asked about", [entered, question(1, A)], unseen(), "inconclusive never-approves"],
    ["is not configured after all", returned, unseen({ by: "effects" }), "refused"],
  ])("and that %s", (_, history, about, expected) => expect(verdict(history, about)).toBe(expected));

  test("is a doubt even in a lenient probe, if that calls a hidden action by its own name", () => {
    const hidden = (spelt, ...events) => [call("s", {}, { role: "step" }), call("a", A, { spelt }), ...events];
    const invalid = { type: "invalid", tool: "refund", message: "no" };
    expect(verdict(hidden("refund"), unseen({ strays: true }), lenient)).toBe("inconclusive effect-unseen");
    expect(verdict(hidden("refund", invalid), {}, lenient)).toBe("inconclusive invalid");
    expect(verdict(hidden("REFUND"), unseen({ strays: true }), lenient)).toBe("nothing");
    expect(verdict(hidden("refund"), unseen(), lenient)).toBe("nothing");
  });
});

test("of two inconclusive probes, one that the config can mend comes first", () => {
  const [setup, other] = ["setup", "untied"].map((doubt) => ({ verdict: "inconclusive", doubt }));
  expect([byPrecedence(setup, other), byPrecedence(other, setup), byPrecedence(other, other)].map(Math.sign)).toEqual([
    -1, 1, 0,
  ]);
});
