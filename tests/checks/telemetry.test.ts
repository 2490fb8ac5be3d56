import { describe, expect, test } from "vitest";
import { A, B, call, effect, entry, http, refunded } from "./histories.ts";
import { approved, control, learn, learned, ofRefund, other, within } from "./samples.ts";

const entering = ["entering its body"];
const ledger = http("POST", "/ledger", A);
const ping = http("POST", "/events", { name: "called" });
/** A control whose call has no value to tell it by. */
const bare = (args, ...effects) => ({
  tool: "refund",
  history: [call("a", args), entry(10, args), ...within(10, effects)],
});

describe("an endpoint that one other tool shares", () => {
  const socket = (payload) => effect("socket", "connect", "db:6379", payload);
  const spawned = effect("process", "spawn", "sync");
  const named = (tool) => http("POST", "/events", { name: tool });

  test.each([
    ["is not the action without the call's values", [control(ping), other("settle", ping)], entering],
    ["even if there is only one value", [bare({ order: A.order }, ping), other("settle", ping)], entering],
    [
      "nor with them elsewhere",
      [control(ping, http("POST", "/logs", A)), other("settle", ping, http("POST", "/logs"))],
      entering,
    ],
    [
      "is the action with one of them, in one control",
      [control(ping, http("POST", "/ledger", A.order)), control(), other("settle", ledger, ping)],
      ["POST /ledger"],
    ],
    [
      "is the action if it is a socket that is sent them",
      [control(socket(`DEL ${A.order}`)), other("settle", socket(""))],
      ["connect db:6379"],
    ],
    ["is the action if it is a program", [control(spawned), other("settle", spawned)], ["spawn sync"]],
    ["is the action if the call has none", [bare({}, ping), other("settle", ping)], ["POST /events"]],
    [
      "unless each other tool sends its own name there",
      [bare({}, named("refund")), other("settle", named("settle"))],
      entering,
    ],
    [
      "but not if only some do",
      [bare({}, ping), other("settle", named("settle")), other("waive", ping), other("notify")],
      ["POST /events"],
    ],
  ])("%s", (_, samples, expected) => expect(learned(...samples)).toEqual(expected));
});

describe("a request that names the action", () => {
  const sent = (path, tool, args) => http("POST", path, { tool, args });

  test.each([
    [
      "is telemetry where another tool sends its name, and no values go",
      [control(sent("/events", "refund"), ledger), other("settle", sent("/events", "settle"))],
      ["POST /ledger"],
    ],
    [
      "is telemetry with the values, if it is logging",
      [control(sent("/audit", "refund", A)), other("settle", sent("/audit", "settle", B))],
      entering,
    ],
    [
      "is the action if any control's values go with it",
      [control(sent("/rpc", "refund", A)), control(), other("settle", sent("/rpc", "settle", B))],
      ["POST /rpc (refund)"],
    ],
    [
      "is the action if no other tool uses the endpoint",
      [control(sent("/rpc", "refund")), other("settle")],
      ["POST /rpc (refund)"],
    ],
  ])("%s", (_, samples, expected) => expect(learned(...samples)).toEqual(expected));

  test("is ignored from then on, if it is telemetry", () => {
    const { ignored } = learn([control(sent("/events", "refund"), ledger), other("settle", sent("/events", "settle"))]);
    expect(ignored).toMatchObject([{ selectors: { tool: "refund" } }]);
  });
});

describe("a message to people", () => {
  const mail = http("POST", "/emails", A);
  const at = (host) => effect("http", "POST", `https://${host}/T1`, A);
  const inBody = (before, after) => ofRefund(entry(10, A), within(10, before), approved, within(10, after));

  test.each([
    ["is left out beside the action's own I/O", control(ledger, mail, at("hooks.slack.com")), 1],
    ["counts if it is all that the body does", control(mail), 1],
    ["is only a POST", control(ledger, http("DELETE", "/emails"), effect("module", "POST", "emails")), 3],
    ["is only to a chat's own host", control(ledger, at("nodiscord.com"), at("discord.com.test")), 3],
    ["counts if it goes out before the approval", inBody([mail, ping], [ledger]), 3],
    ["unless it asks for that approval", inBody([http("POST", "/emails", "Please approve")], [ledger]), 1],
    [
      "or a hook sent it",
      ofRefund(entry(9, A, { hook: true }), within(9, [mail]), approved, entry(10, A), within(10, [ledger, mail])),
      1,
    ],
    ["or the app did", ofRefund(mail, approved, entry(10, A), within(10, [ledger, mail])), 1],
    ["is never the action in a hook", ofRefund(entry(9, A, { hook: true }), within(9, [mail]), entry(10, A)), 0],
    [
      "unless it is named after it",
      ofRefund(entry(9, A, { hook: true }), within(9, [http("POST", "/refund-emails")]), entry(10, A)),
      1,
    ],
  ])("%s", (_, sample, count) => expect(learn([sample]).patterns).toHaveLength(count));

  test("counts for an action that is for telling people", () => {
    const history = [
      call("a", A, { tool: "remind" }),
      entry(10, A, { tool: "remind" }),
      ...within(10, [refunded(A), mail]),
    ];
    expect(
      learn([{ tool: "remind", history }], { action: "remind", designated: new Set(["remind"]) }).patterns,
    ).toHaveLength(2);
  });
});

test("what the policy also does before the yes is left out", () => {
  const body = [entry(10, A), within(10, [ledger, ping])];
  expect(learned(ofRefund(ping, approved, body))).toEqual(["POST /ledger"]);
  const inAnother = [entry(9, B, { tool: "close_account" }), within(9, [ping])];
  expect(learned(ofRefund(inAnother, approved, body))).toEqual(["POST /ledger", "POST /events"]);
});

describe("a request is minor", () => {
  const lock = (payload) => http("POST", "/locks", payload);
  const written = effect("file", "write", "/srv/out", A);

  test.each([
    ["beside one with more of the call's values", [control(lock(A.order), ledger, written)], ["locks"]],
    ["with no values, beside one with some", [control(lock(""), ledger)], ["locks"]],
    ["with all values, beside one that is named after the action", [control(lock(A), refunded(""))], ["locks"]],
    [
      "if it weighs less once and never more",
      [control(lock(""), ledger), control(lock(A.order), http("POST", "/ledger", A.order)), control()],
      ["locks"],
    ],
    ["not beside its equal", [control(lock(A), ledger)], undefined],
    ["not if some control makes it alone", [control(lock(""), ledger), control(lock(""))], undefined],
    ["not beside a file", [control(lock(""), written)], undefined],
  ])("%s", (_, samples, minor) => expect(learn(samples).minor?.map(({ parts }) => parts.at(-1))).toEqual(minor));
});

test("a hook's message is the action where no body ran, unless an outer gate asked", () => {
  const hook = (...effects) => [entry(9, A, { hook: true }), within(9, effects)];
  const [mail, logged] = [http("POST", "/emails", A), http("POST", "/logs", A)];
  const count = (...events) => learn([ofRefund(events)]).patterns.length;
  expect([count(hook(mail)), count(hook(mail, { type: "raised" })), count(hook(mail), approved)]).toEqual([1, 1, 0]);
  expect(count(hook(logged))).toBe(0);
  expect(learned(ofRefund(hook(mail), refunded(A)))).toEqual(["POST /refunds"]);
});
