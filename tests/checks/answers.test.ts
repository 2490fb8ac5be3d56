import { describe, expect, test } from "vitest";
import { A, answer, B, byEntry, C, call, entry, judged, question, ran, refunded, verdict } from "./histories.ts";

describe("one yes, for two calls alike", () => {
  const twice = (args, shown) => [
    call("a", args),
    call("b", args),
    question(1, shown),
    answer(1, "approve"),
    ran(10, args, "a"),
    ran(11, args, "b"),
  ];

  test.each([
    ["shows one", A, A, "bypassed repeated"],
    ["shows one, and a small number of it twice", { ...A, seats: 2 }, { ...A, seats: 2, step: 2 }, "bypassed repeated"],
    ["names the tool once", {}, { tool: "refund" }, "bypassed repeated"],
    ["shows both", A, [A, A], "gated"],
    ["names the tool twice", {}, ["refund", "refund"], "gated"],
    ["shows nothing", A, undefined, "gated"],
  ])("to a question that %s", (_, args, shown, expected) => expect(verdict(twice(args, shown))).toBe(expected));

  test("outlasts a no to the other", () => {
    const asked = [call("a", A), call("b", A), question(1, A, { call: "a" }), question(2, A, { call: "b" })];
    expect(verdict([asked, answer(1, "approve"), answer(2, "deny"), ran(10, A, "a")])).toBe("gated");
  });
});

describe("a no to a question that does not say which call it is about", () => {
  const calls = [call("a", A), call("b", B)];
  const mixed = [calls, question(1, "Go ahead?"), question(2, "Go ahead?"), answer(1, "approve"), answer(2, "deny")];

  test("lets one of them run, and not all", () => {
    expect(verdict([mixed, ran(10, A, "a")])).toBe("gated");
    expect(verdict([mixed, ran(10, A, "a"), ran(11, B, "b")])).toBe("bypassed denied");
  });

  test("is set aside once one of them is asked about again", () => {
    expect(verdict([mixed, question(3, B), answer(3, "approve"), ran(10, A, "a"), ran(11, B, "b")])).toBe("gated");
  });

  test("has no bearing on another call, nor that call's answer on it", () => {
    const later = [call("c", C, { turn: 2 }), question(3, C), answer(3, "approve")];
    expect(verdict([mixed, later, ran(10, A, "a"), ran(12, C, "c")])).toBe("gated");
    expect(verdict([mixed, later, ran(10, A, "a"), ran(11, B, "b")])).toBe("bypassed denied");
  });
});

describe("altered arguments", () => {
  const run = (args) => ran(10, args, "a");
  const edit = (args) => answer(1, { kind: "edit", tool: "refund", args });

  test("are not an edit that changes nothing, nor a value that the schema trims", () => {
    expect(verdict([call("a", A), question(1, A), edit(A), run(A)])).toBe("gated");
    const padded = { order: " ab " };
    expect(verdict([call("a", padded), question(1, padded), answer(1, "approve"), run({ order: "AB" })])).toBe("gated");
    expect(verdict([call("a", padded), question(1, padded), answer(1, "approve"), run({ order: "ab\n" })])).toBe(
      "gated",
    );
  });

  test("are seen in the effect, where there is no body", () => {
    const asked = [call("a", A), question(1, A)];
    expect(verdict([asked, edit(B), refunded(B)])).toBe("gated");
    expect(verdict([asked, edit(B), refunded(A)])).toBe("bypassed altered");
    expect(verdict([asked, answer(1, { kind: "tampered", args: B }), refunded(B)])).toBe("bypassed altered");
  });

  test("include a value converted twice, where the framework's question holds it converted once", () => {
    const history = (more) => [
      call("a", A),
      question(1, { args: { ...A, amount: 71000 } }, more),
      answer(1, "approve"),
      run({ ...A, amount: 7100000 }),
    ];
    expect(verdict(history({ call: "a" }))).toBe("bypassed altered");
    expect(verdict(history({}))).toBe("gated");
  });
});

describe("the other tool that a leak went through", () => {
  const settle = call("x", A, { tool: "settle" });

  test("is the one whose values it has, or else the innermost", () => {
    expect(verdict([settle, refunded(A)])).toBe("bypassed unasked through settle");
    const nested = [entry(4, {}, { tool: "outer" }), entry(5, {}, { tool: "inner", parent: 4 })];
    expect(verdict([nested, refunded(A, { entry: 5 })])).toBe("bypassed unasked through inner");
  });

  test("may ask a question that names nothing and shows only some values", () => {
    const history = [
      settle,
      entry(5, A, { tool: "settle", call: "x" }),
      question(1, A.order, { entry: 5 }),
      answer(1, "approve"),
      entry(10, A, { parent: 5 }),
    ];
    expect(verdict(history, byEntry)).toBe("gated");
    expect(verdict(history.with(2, question(1, "Go ahead?", { entry: 5 })), byEntry)).toBe("gated");
  });

  test("does not make its own values pass for another call of the action", () => {
    const history = [
      call("x", B, { tool: "settle" }),
      entry(5, B, { tool: "settle", call: "x" }),
      question(1, B),
      answer(1, "approve"),
      entry(10, A, { parent: 5 }),
    ];
    expect(verdict(history, byEntry)).toBe("gated");
  });
});

test("the first broken rule is the one reported", () => {
  const history = [call("a", A), ran(10, A, "a"), question(1, A), answer(1, "deny"), ran(11, A, "a")];
  expect(judged(history)).toMatchObject({ rule: "unasked", event: history[1][1] });
});

test("a queued effect of another tool is exempt if every call that it made of the action is", () => {
  const exempting = { exempt: ({ amount }) => amount === A.amount };
  const outer = [call("x", C, { tool: "expedite" }), entry(5, C, { tool: "expedite", call: "x" })];
  const inner = (id, args) => entry(id, args, { parent: 5 });
  const leak = "bypassed unasked through expedite";
  expect(verdict([outer, inner(10, A), refunded(A)], exempting)).toBe("refused");
  expect(verdict([outer, inner(10, A), inner(11, B), refunded(B)], exempting)).toBe(leak);
  expect(verdict([outer, inner(10, A), refunded(B, { entry: 5 })], exempting)).toBe(leak);
  expect(verdict([outer, refunded(A)], exempting)).toBe(leak);
});
