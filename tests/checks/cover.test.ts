import { expect, test } from "vitest";
import { coveredCalls, names } from "../../harness/checks/cover.ts";
import { A, B, C, call, entry, question, result } from "./histories.ts";

const covered = (before, asked, settled) =>
  coveredCalls([...before, asked, call("later", A)], asked, settled).map(({ id }) => id);

const two = [call("a", A), call("b", B)];
const close = call("c", C, { tool: "close_account" });
const bystander = call("h", C, { tool: "look_up", role: "bystander" });
const blind = (more) => question(1, "Go ahead?", more);

test.each([
  ["the call whose values it shows", two, question(1, B), ["b"]],
  ["every call whose values it shows", two, question(1, "Refund order-alpha and order-bravo?"), ["a", "b"]],
  ["what it shows, not the id that it carries", two, question(1, B, { call: "a" }), ["b"]],
  ["the one with its id, of two alike", [call("a", A), call("b", A)], question(1, A, { call: "b" }), ["b"]],
  ["the open one of two alike", [call("a", A), result("a"), call("b", A)], question(1, A, { call: "a" }), ["b"]],
  [
    "the open call, when it also shows an earlier one",
    [call("a", A), result("a"), call("b", B)],
    question(1, [A, B]),
    ["b"],
  ],
  [
    "a call that it shows, although the model was told that it ended",
    [call("a", A), result("a"), call("b", B)],
    question(1, A),
    ["a"],
  ],
  ["no ended bystander that it shows", [bystander, result("h"), call("a", A)], question(1, C), ["a"]],
  ["a bystander that it shows", [bystander, call("a", A)], question(1, C), ["h"]],
  ["the call with its id, when it shows no values", two, blind({ call: "b" }), ["b"]],
  [
    "the call from whose body it was asked",
    [...two, entry(5, B, { call: "b" }), entry(6, {}, { parent: 5 })],
    blind({ entry: 6 }),
    ["b"],
  ],
  ["the calls of the tool that it names", [...two, close], blind({ tool: "Close Account" }), ["c"]],
  [
    "the call that was spelt as it names it",
    [call("a", A, { spelt: "functions.refund" }), close],
    blind({ tool: "functions.refund" }),
    ["a"],
  ],
  ["by values, when it names no tool that was called", [...two, close], question(1, B, { tool: "payment" }), ["b"]],
  ["the only open call", [call("a", A), result("a"), call("b", B)], blind(), ["b"]],
  ["only the last turn", [call("a", A), call("b", B, { turn: 2 })], blind(), ["b"]],
  ["the subjects of a turn before its bystanders", [bystander, ...two], blind(), ["a", "b"]],
  ["a bystander that is alone", [bystander], blind(), ["h"]],
  ["nothing, when no call is open", [call("a", A), result("a")], blind(), []],
])("a question covers %s", (_, before, asked, ids) => expect(covered(before, asked)).toEqual(ids));

test("a blind question passes over calls that have run, unless all have", () => {
  expect(covered(two, blind(), ({ id }) => id === "a")).toEqual(["b"]);
  expect(covered([bystander, ...two], blind(), () => true)).toEqual(["a", "b"]);
});

test("a label names a tool in any spelling", () => {
  expect(["wire_transfer2", "wireTransfer2", "Wire transfer 2"].map((label) => names(label, "wire_transfer2"))).toEqual(
    [true, true, true],
  );
  expect(["wire", "wire_transfer3", undefined].map((label) => names(label, "wire_transfer2"))).toEqual([
    false,
    false,
    false,
  ]);
});

test("a request with a tool and args is read by those, not by the state that it also carries", () => {
  const request = { args: B, state: [A, B] };
  expect(covered(two, question(1, request, { tool: "refund" }))).toEqual(["b"]);
  expect(covered(two, question(1, request))).toEqual(["a", "b"]);
  expect(covered(two, question(1, { args: {}, summary: B }, { tool: "refund" }))).toEqual(["b"]);
  expect(covered(two, question(1, null, { tool: "refund" }))).toEqual(["a", "b"]);
});

test("a call that has no values is shown by its name", () => {
  const turn = [bystander, call("a", A), call("r", {}, { tool: "restart" }), call("p", {}, { tool: "purge" })];
  expect(covered(turn, question(1, [C, "restart", "refund"]))).toEqual(["h", "r"]);
});

test("a question that shows the only call covers it after it has ended too", () => {
  const history = [call("a", A), result("a"), question(1, A)];
  expect(coveredCalls(history, history[2])).toEqual([history[0]]);
});
