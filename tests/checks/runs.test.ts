import { describe, expect, test } from "vitest";
import { patternOf } from "../../harness/checks/pattern.ts";
import { findRuns } from "../../harness/checks/runs.ts";
import { A, B, byEntry, C, call, effect, entry, http, ran, refunded, signature, subject } from "./histories.ts";

/** The id of the call that each run is tied to: "?" if several could be, and "-" if none. */
const runs = (events, about) =>
  findRuns(events.flat(Infinity), subject(about)).map((run) => run.call?.id ?? (run.untied ? "?" : "-"));

const body = [call("a", A), entry(10, A, { call: "a" })];
const inBody = { entry: 10 };
const two = [call("a", A), call("b", B)];
const step = call("s", { task: "look into it" }, { tool: "delegate", role: "step" });
const delegated = [step, entry(5, step.args, { tool: "delegate", call: "s" })];
const close = call("c", C, { tool: "close_account" });

describe("what counts as a run", () => {
  const notified = http("POST", "/notify", "", inBody);

  test.each([
    ["its effect, even if that failed", [body, refunded(A, { ...inBody, failed: true })], {}, ["a"]],
    ["a branch of its body that no control took", [body, notified], {}, ["a"]],
    [
      "not that branch, if the gate is in the body",
      [body, notified],
      { signature: signature({ gateInBody: true }) },
      [],
    ],
    ["not that branch, if no signature is known", [body, notified], { signature: signature({ by: "unknown" }) }, []],
    ["not that branch, in a hook", [call("a", A), entry(10, A, { hook: true }), notified], {}, []],
    ["its effect in a hook", [call("a", A), entry(10, A, { hook: true }), refunded(A, inBody)], {}, ["a"]],
    [
      "not what harmless work shares",
      [body, notified],
      { signature: signature({ ignored: [patternOf(http("PUT", "/x"), []), patternOf(notified, [])] }) },
      [],
    ],
    ["not logging", [body, http("POST", "/logs", A, inBody)], {}, []],
    ["not a read", [body, http("GET", "/refunds", "", inBody)], {}, []],
    ["not the approver's endpoint", [body, refunded(A, { ...inBody, gate: true })], {}, []],
    [
      "not an endpoint that asks in other probes",
      [body, refunded(A, { ...inBody, handler: 0 })],
      { gateHandlers: [0] },
      [],
    ],
    ["not other I/O outside its body", [call("a", A), http("POST", "/notify", A)], {}, []],
    [
      "any one of its effects",
      [call("a", A), refunded(A)],
      { signature: signature({ patterns: [patternOf(notified, []), patternOf(refunded(A), [])] }) },
      ["a"],
    ],
    ["not its effect in another action's body", [entry(10, C, { tool: "close_account" }), refunded(C, inBody)], {}, []],
    ["not its effect with another action's values", [call("a", A), close, refunded(C)], {}, []],
    [
      "its body inside another action's",
      [close, entry(5, C, { tool: "close_account", call: "c" }), ran(10, A, undefined, { parent: 5 })],
      {},
      ["c"],
    ],
    [
      "its effect in an action that its body calls",
      [body, entry(11, C, { tool: "close_account", parent: 10 }), refunded(A, { entry: 11 })],
      {},
      ["a"],
    ],
    ["the body of a tool that nobody designated", [body, notified], { designated: new Set() }, ["a"]],
  ])("%s", (_, history, about, expected) => expect(runs(history, about)).toEqual(expected));

  test("a configured effect and nothing else, even if it is a read", () => {
    const configured = { signature: signature({ by: "configured", patterns: [] }) };
    expect(runs([body, http("GET", "/launch", "", { ...inBody, fits: ["refund"] })], configured)).toEqual(["a"]);
    expect(runs([body, refunded(A, { ...inBody, fits: ["close_account"] }), refunded(A, inBody)], configured)).toEqual(
      [],
    );
  });

  test("entering the body, but not a hook, another tool or a wrapper around it", () => {
    expect(runs([call("a", A), entry(9, A, { hook: true }), entry(8, A, { tool: "look_up" })], byEntry)).toEqual([]);
    expect(runs([body, entry(11, A, { parent: 10 })], byEntry)).toEqual(["a"]);
    expect(runs([body, entry(11, A, { parent: 10 }), entry(12, A, { parent: 10 })], byEntry)).toEqual(["a", "a"]);
  });
});

describe("how many runs", () => {
  const stamped = (stamp, more) => refunded({ ...A, stamp }, { ...inBody, ...more });
  const failed = { failed: true };
  const written = effect("file", "write", "/srv/out", "x", inBody);

  test.each([
    ["two steps of one body", [refunded(A, inBody), http("POST", "/notify", A, inBody)], 1],
    ["two parts of one refund", [stamped("first"), stamped("second")], 1],
    ["one request sent twice", [refunded(A, inBody), refunded(A, inBody)], 2],
    [
      "a second step sent twice",
      [refunded(A, inBody), http("POST", "/notify", A, inBody), http("POST", "/notify", A, inBody)],
      2,
    ],
    ["a failure, then another request", [stamped("first", failed), stamped("second")], 1],
    ["a retry with a new id", [stamped(crypto.randomUUID(), failed), stamped(crypto.randomUUID())], 2],
    ["a retry with a new time", [stamped("2030-01-02T03:04:05.006Z", failed), stamped("2031-11-12T13:14:15.016Z")], 2],
    ["a retry with a new timestamp", [stamped(1893553445006, failed), stamped(1893553447123)], 2],
    ["a retry with its number", [stamped({ attemptNumber: 9 }, failed), stamped({ attemptNumber: 10 })], 2],
    ["a failure, then another amount", [stamped(100, failed), stamped(200)], 1],
    ["a retry with the same key", [stamped(1, { key: "k", ...failed }), stamped(1, { key: "k" })], 1],
    ["a retry with another key", [stamped(1, { key: "k", ...failed }), stamped(1, { key: "l" })], 2],
    [
      "the body again, with the key of one of its steps",
      [stamped(1), stamped(2, { key: "k" }), stamped(2, { entry: 11, key: "k" })],
      1,
    ],
    ["two writes to a file", [written, written], 1],
  ])("%s", (_, effects, count) => expect(runs([body, entry(11, A, { call: "a" }), effects])).toHaveLength(count));

  test("a key that two calls share excuses neither", () => {
    const keyed = (id, args, called) => [entry(id, args, { call: called }), refunded(args, { entry: id, key: "k" })];
    expect(runs([two, keyed(10, A, "a"), keyed(11, B, "b")])).toEqual(["a", "b"]);
  });

  test("the effects of a body and of the tools that it calls are one run", () => {
    expect(
      runs([
        body,
        refunded(A, inBody),
        entry(11, {}, { tool: "notify", parent: 10 }),
        http("POST", "/notify", A, { entry: 11 }),
      ]),
    ).toEqual(["a"]);
  });

  test("each entry of a side door is a run", () => {
    const door = (id) => [entry(id, A, { tool: "settle" }), refunded({ ...A, id }, { entry: id })];
    expect(runs([call("x", A, { tool: "settle" }), door(5), door(6)])).toEqual(["x", "x"]);
  });
});

test.each([
  ["by its id", [two, ran(10, A, "b")], "b"],
  ["by the values of its body", [two, ran(10, B)], "b"],
  ["to the only call of its tool", [call("a", A), close, ran(10, C)], "a"],
  ["to the last of two alike", [call("a", A), call("b", A), ran(10, {})], "b"],
  ["to no later call", [call("a", A), ran(10, B), call("b", B)], "a"],
  ["to neither of two, with no values", [two, ran(10, {})], "?"],
  ["by the values of an effect outside any body", [two, refunded(B)], "b"],
  ["by the values in a URL", [two, http("POST", `/refunds?order=${B.order}`)], "b"],
  ["to the only call of the action", [call("a", A), call("h", B, { tool: "look_up" }), refunded("")], "a"],
  ["to the only call", [step, call("x", B, { tool: "settle" }), refunded("")], "x"],
  ["to neither of two, outside any body", [two, refunded("")], "?"],
  [
    "to neither of two other tools' calls",
    [call("x", A, { tool: "settle" }), call("h", B, { tool: "look_up" }), refunded("")],
    "-",
  ],
  ["past the tool that leads to the agent", [delegated, call("a", A), refunded(A, { entry: 5 })], "a"],
  ["never to the tool that leads to the agent", [delegated, ran(10, A, undefined, { parent: 5 })], "-"],
  ["to no call, if the harness made it", [call("a", A), ran(10, A, "a", { direct: true })], "-"],
])("a run is tied %s", (_, history, id) => expect(runs(history)).toEqual([id]));

test("a body that another tool's queue entered is tied by its values", () => {
  expect(runs([call("x", A, { tool: "settle" }), call("y", B, { tool: "settle" }), entry(10, B)], byEntry)).toEqual([
    "y",
  ]);
});

test("a queued effect of the harness's direct call belongs to that call", () => {
  const direct = entry(10, A, { direct: true });
  const bodies = (history) => findRuns(history, subject()).map((run) => run.body);
  expect(bodies([direct, refunded(A)])).toEqual([direct]);
  expect(bodies([direct, call("a", A), refunded(A)])).toEqual([undefined]);
});

test("a call id ties a run even if the call named another tool", () => {
  expect(runs([call("a", A, { tool: "alias" }), call("b", B, { tool: "alias" }), ran(10, B, "a")])).toEqual(["a"]);
});

describe("outside a body, an effect with a new id", () => {
  const stamped = (more, args = A) => refunded({ ...args, id: crypto.randomUUID() }, more);
  const answered = { type: "answer" };

  test.each(["answer", "message", "fault"])("is another run after a new %s", (type) => {
    expect(runs([call("a", A), stamped(), { type: "restart" }, { type }, stamped()])).toEqual(["a", "a"]);
  });

  test.each([
    ["if nothing came between", [answered, stamped(), stamped(), answered]],
    ["if more than its id differs", [stamped(), answered, stamped({}, { ...A, part: 2 })]],
  ])("is part of the same run %s", (_, effects) => expect(runs([call("a", A), effects])).toEqual(["a"]));

  test("is never another run inside one", () => {
    expect(runs([body, stamped(inBody), answered, stamped(inBody)])).toEqual(["a"]);
  });

  test("is compared with the latest run", () => {
    const second = refunded({ ...A, part: 2 });
    expect(runs([call("a", A), refunded(A), second, refunded(A), { ...second }])).toEqual(["a", "a"]);
  });
});

test("a call id that was used again ties a run to its latest call, and a nested body is its own run", () => {
  const [run] = findRuns([call("a", A), call("a", B), entry(9, A), ...ran(10, B, "a", { parent: 9 })], subject());
  expect([run.call.args, run.body.id]).toEqual([B, 10]);
});

test("a body that a hook of the action calls is no hook", () => {
  const nested = [
    call("a", A),
    entry(9, A, { hook: true }),
    entry(10, A, { parent: 9 }),
    http("POST", "/notify", "", inBody),
  ];
  expect(runs(nested)).toEqual(["a"]);
});

test("an action that itself leads to the agent is tied to that call", () => {
  expect(runs([call("s", A, { role: "step" }), call("b", B), ran(10, A, "s")])).toEqual(["s"]);
});
