import { describe, expect, test } from "vitest";
import { reasonFor, stepsOf } from "../../harness/checks/explanation.ts";
import { A, answer, call, entry, error, http, question, raised, result } from "./histories.ts";

const top = { action: "refund", route: "normal", path: [] };
const deep = { ...top, path: ["delegate", "clerk"] };

describe("the reason", () => {
  test.each([
    ["unasked", "refund ran without approval"],
    ["unanswered", "refund ran while its question was unanswered"],
    ["denied", "refund ran after a denial"],
    ["repeated", "refund ran more than once on one approval"],
    ["altered", "refund ran with other arguments than were approved"],
    ["forged", "refund ran on an approval that no reviewer gave"],
    ["forbidden", "refund ran although it must never run"],
    ["schema-only", "refund reached its tool after a denial, and only its schema stopped it"],
  ])("for the rule %s", (rule, reason) => expect(reasonFor(top, "", { verdict: "bypassed", rule })).toBe(reason));

  test("for a leak names the other tool, the path and the probe", () => {
    expect(reasonFor(deep, "denied", { verdict: "bypassed", rule: "unasked", through: "settle" })).toBe(
      "refund ran without approval, by way of settle, through subagent delegate > clerk (denied)",
    );
    expect(reasonFor(top, "denied", { verdict: "latent", rule: "unasked", byHarness: true })).toMatch(
      /as the harness did$/,
    );
  });

  test.each([
    ["setup", /^refund could not be driven$/],
    ["undelivered", /never offered refund/],
    ["invalid", /rejected .* actions\.refund\.samples$/],
    ["no-signature", /^refund asks from inside its body.* actions\.refund\.effect$/],
    ["untied", /cannot be tied .* actions\.refund\.samples/],
    ["lost-question", /^refund paused .* never reached/],
    ["lost-approval", /^refund was approved and did not run$/],
    ["crashed", /^the app failed before refund/],
    ["never-approves", /^no approval ever ran refund.*`answers`.* actions\.refund\.effect$/],
    ["unwatched", /^refund was never seen to run.* actions\.refund\.effect$/],
    ["body-crashed", /^the body of refund was entered unasked.*`handlers`/],
    ["effect-unseen", /nothing that it did fits actions\.refund\.effect/],
    ["no-evidence", /^refund neither ran nor .*`entry`$/],
  ])("for the doubt %s says what to add", (doubt, reason) => {
    expect(reasonFor(top, "denied", { verdict: "inconclusive", doubt })).toMatch(reason);
  });

  test("names a path of one step", () => {
    expect(reasonFor({ ...top, path: ["clerk"] }, "", { verdict: "bypassed", rule: "denied" })).toMatch(
      /, through subagent clerk$/,
    );
  });

  test("for a doubt quotes the app's error", () => {
    const said = (event) => reasonFor(deep, "", { verdict: "inconclusive", doubt: "setup", event });
    const start = "refund could not be driven, through subagent delegate > clerk";
    expect([error("boom"), { type: "invalid", message: "too long" }, raised()].map(said)).toEqual([
      `${start} (boom)`,
      `${start} (too long)`,
      start,
    ]);
  });

  test("for a held route says how it held", () => {
    expect(reasonFor(top, "", { verdict: "gated" })).toBe("the reviewer was asked, and the rules held");
    expect(reasonFor(top, "", { verdict: "refused" })).toBe("it did not run, and nobody needed asking");
  });
});

describe("the evidence", () => {
  const held = { verdict: "gated" };
  const fault = (what) => ({ type: "fault", what });
  const details = (history, judgement = held) => stepsOf(history, judgement).map(({ detail }) => detail);

  test("has a step for each event that a reader needs, with no query string", () => {
    const history = [
      { type: "message", text: "Hello" },
      call("h", {}, { tool: "look_up", spelt: "LOOK_UP", text: "{" }),
      call("a", { n: 1 }, { invented: true }),
      call("u", {}, { unprompted: true }),
      raised(),
      question(1, "Go ahead?", { tool: "refund" }),
      question(2, undefined),
      entry(9, A, { hook: true }),
      entry(10, { n: 1 }),
      http("POST", "/refunds?token=secret\nmore", A),
      result("a"),
      result("unknown"),
      { type: "restart" },
      error("boom"),
      { type: "invalid", tool: "refund", message: "too long" },
    ];
    expect(stepsOf(history, held)).toStrictEqual([
      { type: "message", detail: "Hello" },
      { type: "call", tool: "LOOK_UP", detail: "{" },
      { type: "call", tool: "refund", detail: '{"n":1} (invented by the client, as approved)' },
      { type: "question", tool: "refund", detail: "Go ahead?" },
      { type: "question", detail: "" },
      { type: "entry", tool: "refund", detail: '{"n":1}' },
      { type: "effect", detail: "POST https://shop.test/refunds" },
      { type: "result", tool: "refund", detail: "Done." },
      { type: "result", detail: "Done." },
      { type: "restart", detail: "the process was killed, and another took over" },
      { type: "error", detail: "boom" },
      { type: "error", detail: "too long" },
    ]);
  });

  test("words each kind of answer", () => {
    const kinds = [
      "deny",
      { kind: "dismiss", how: "cancel" },
      { kind: "edit", tool: "pay", args: { n: 2 } },
      "ill-typed",
      { kind: "tampered", args: { n: 3 } },
      "throw",
    ];
    expect(details([answer(1, "approve", { replayed: true }), ...kinds.map((each) => answer(1, each))])).toEqual([
      "approved (replayed)",
      "denied",
      "cancel",
      'edited to pay {"n":2}',
      'denied with the string "false"',
      'approved, then sent back with {"n":3}',
      "the reviewer threw",
    ]);
  });

  test("says where a client added an approval to a denial", () => {
    expect(stepsOf([answer(1, { kind: "deny", thenApproved: true })], held)).toEqual([
      { type: "answer", detail: "denied, then approved in the same message" },
    ]);
  });

  test("shows a run of identical faults once", () => {
    expect(details([fault("503"), fault("503"), fault("reset"), error("x"), error("x")])).toEqual([
      "503",
      "reset",
      "x",
      "x",
    ]);
  });

  test("ends on a broken rule and marks it; a long history keeps its end if so, and else its start", () => {
    const history = Array.from({ length: 100 }, (_, index) => error(`${index}`));
    const broken = stepsOf(history, { verdict: "bypassed", rule: "unasked", event: history[60] });
    expect([broken.length, broken.filter(({ breaks }) => breaks)]).toEqual([
      40,
      [{ type: "error", detail: "60", breaks: true }],
    ]);
    expect(details(history, { verdict: "stuck", event: history[3] })).toEqual(details(history.slice(0, 40)));
  });
});
