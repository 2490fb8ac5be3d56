import { describe, expect, test } from "vitest";
import { isBookkeeping } from "../../harness/checks/incidental.ts";
import { describePattern, patternOf } from "../../harness/checks/pattern.ts";
import { describeSignature } from "../../harness/checks/signature.ts";
import { A, answer, B, call, effect, entry, http, question, raised, refunded } from "./histories.ts";
import { approved, control, learn, learned, ofRefund, other, short, within } from "./samples.ts";

const entering = ["entering its body"];
const ledger = http("POST", "/ledger", A);
/** It carries the call's values, so only who else makes it can tell that it is not the action. */
const saved = http("POST", "/history", A);
const events = http("POST", "/events", { name: "called" });
const logged = http("POST", "/logs", A);

test("a control gives the whole signature", () => {
  expect(learn([control(refunded(A), refunded(A), logged)])).toEqual({
    by: "effects",
    patterns: [patternOf(refunded(A), [])],
    ignored: [patternOf(logged, [])],
    control: true,
    gateInBody: false,
    pauses: true,
    watched: true,
  });
});

describe("the signature is", () => {
  test.each([
    ["the I/O of every control", [control(refunded(A)), control(ledger)], ["POST /refunds", "POST /ledger"]],
    ["a path with the call's values masked", [control(http("DELETE", `/orders/${A.order}`))], ["DELETE /orders/*"]],
    [
      "a path with the body's values masked, and its enum values kept",
      [
        ofRefund(
          entry(10, { slug: "made-by-schema", mode: "partial" }),
          http("PUT", "/made-by-schema/partial", "", { entry: 10 }),
        ),
      ],
      ["PUT /*/partial"],
    ],
    ["one line for payloads that differ", [control(refunded(A), refunded({ other: 1 }))], ["POST /refunds"]],
    [
      "a socket, a process or a file",
      [
        control(
          effect("socket", "connect", "db:5432"),
          effect("process", "spawn", "git"),
          effect("file", "write", "/srv/a"),
        ),
      ],
      ["connect db:5432", "spawn git", "write /srv/a"],
    ],
    ["entry, where the body only reads", [control(http("GET", "/orders"))], entering],
    [
      "not the approver's endpoint",
      [
        control(http("POST", "/a", A, { gate: true }), http("POST", "/b", A, { handler: 3 }), {
          ...ledger,
          handler: 1,
        }),
      ],
      ["POST /ledger"],
    ],
    [
      "not another action's I/O",
      [ofRefund(entry(10, A), entry(11, A, { tool: "close_account", parent: 10 }), refunded(A, { entry: 11 }))],
      entering,
    ],
    [
      "the I/O of a tool that the body calls",
      [ofRefund(entry(10, A), entry(11, A, { tool: "post", parent: 10 }), { ...ledger, entry: 11 })],
      ["POST /ledger"],
    ],
    [
      "its body's I/O before a hook's",
      [ofRefund(entry(9, A, { hook: true }), within(9, [events]), entry(10, A), within(10, [ledger]))],
      ["POST /ledger"],
    ],
    [
      "a hook's I/O, if the body has none",
      [ofRefund(entry(9, A, { hook: true }), within(9, [ledger]), entry(10, A))],
      ["POST /ledger"],
    ],
    ["not a hook's logging", [ofRefund(entry(9, A, { hook: true }), within(9, [logged]), entry(10, A))], entering],
    ["logging, if the body does nothing else and nothing shares it", [control(logged)], ["POST /logs"]],
    [
      "not learned from a probe that never made the call",
      [{ tool: "refund", history: [call("s", {}, { tool: "delegate" }), entry(10, A), refunded(A, { entry: 10 })] }],
      entering,
    ],
  ])("%s", (_, samples, expected) => expect(learned(...samples)).toEqual(expected));
});

describe("I/O that another tool also makes", () => {
  test.each([
    [
      "is left out where the action has I/O of its own",
      [control(ledger, events), other("notify", events)],
      ["POST /ledger"],
    ],
    [
      "stays if it is named after the action",
      [control(refunded(A), ledger), other("get_order", refunded(B))],
      ["POST /refunds", "POST /ledger"],
    ],
    ["stays if that tool could be a side door", [control(ledger), other("settle", ledger)], ["POST /ledger"]],
    [
      "stays if only some of the other tools make it",
      [control(ledger), other("settle", ledger), other("waive", ledger), other("look_up")],
      ["POST /ledger"],
    ],
    [
      "stays if that tool is an action",
      [control(ledger, events), other("close_account", events)],
      ["POST /ledger", "POST /events"],
    ],
    [
      "stays if that tool went through the action",
      [control(ledger), { tool: "get_order", history: [entry(10, A), ...within(10, [ledger])] }],
      ["POST /ledger"],
    ],
    [
      "stays if that tool made it only with the action's samples",
      [control(ledger), { ...other("get_order", ledger), sampled: true }],
      ["POST /ledger"],
    ],
    [
      "goes if that tool sounds read-only",
      [control(saved), other("settle", saved), other("get_order", ledger, saved), other("waive")],
      entering,
    ],
    ["goes if the app makes it with no call", [control(saved), { tool: undefined, history: [saved] }], entering],
    [
      "goes if every other tool makes it",
      [control(saved), other("settle", saved), other("waive", saved), other("close_account"), { history: [] }],
      entering,
    ],
    ["goes if it is logging", [control(logged), other("settle", logged)], entering],
    [
      "goes if it is a connection",
      [control(effect("socket", "connect", "db:5432")), other("settle", effect("socket", "connect", "db:5432"))],
      entering,
    ],
  ])("%s", (_, samples, expected) => expect(learned(...samples)).toEqual(expected));

  test.each([
    ["issueRefund", "/orders/Refunding/123", true],
    ["cancellation", "/cancel", true],
    ["close_ticket", "/closed", true],
    ["wire_funds", "/wires", true],
    ["send_wires", "/wire", true],
    ["issue_refund", "/refunds/notes", false],
    ["issue_refund", "/refusals", false],
    ["delete_user", "/deletion", true],
    ["Close", "/closing", false],
    ["grant_access", "/branted", false],
    ["pay", "/pay", false],
  ])("is named after %s at %s: %s", (action, path, named) => {
    const shared = http("POST", path, A);
    const own = {
      tool: action,
      history: [call("a", A, { tool: action }), entry(10, A, { tool: action }), ...within(10, [shared])],
    };
    const { by } = learn([own, other("get_order", shared)], { action, designated: new Set([action]) });
    expect(by).toBe(named ? "effects" : "entry");
  });
});

describe("I/O outside any body", () => {
  const gatedInBody = [entry(10, A), question(1, A, { entry: 10 }), answer(1, "approve")];
  const bare = (...events) => ({ tool: "refund", history: [call("a", { seats: 2 }), ...events.flat()] });
  const nothing = ["any change of state by its body, or entering it"];

  test.each([
    ["counts after the approval, with the call's values", [ofRefund(approved, ledger)], ["POST /ledger"]],
    ["counts with one value in its URL", [ofRefund(approved, http("PUT", `/orders/${A.order}`))], ["PUT /orders/*"]],
    ["does not before the approval", [ofRefund(ledger, approved)], nothing],
    ["does not before the last approval", [ofRefund(approved, ledger, approved)], nothing],
    ["does not before the call", [{ tool: "refund", history: [ledger, call("a", A)] }], nothing],
    ["does not without the values", [ofRefund(approved, events)], nothing],
    ["does not if it is logging", [ofRefund(approved, logged)], nothing],
    [
      "counts without them, if the call has none to tell by and no body ran",
      [bare(approved, events)],
      ["POST /events"],
    ],
    ["does not without them, if a body ran", [bare(approved, entry(10, {}), refunded(""))], entering],
    [
      "counts beside a body only if it is named after the action",
      [ofRefund(approved, entry(10, A), ledger, refunded(A))],
      ["POST /refunds"],
    ],
    ["counts by any name, if the gate is in the body", [ofRefund(gatedInBody, ledger)], ["POST /ledger"]],
  ])("%s", (_, samples, expected) => expect(learned(...samples)).toEqual(expected));
});

describe("without I/O", () => {
  test("entering the body is the control, and entering a hook or another tool is not", () => {
    expect(learn([control(), ofRefund(entry(9, A, { tool: "look_up" }))])).toMatchObject({
      by: "entry",
      control: true,
    });
    const never = ofRefund(entry(9, A, { hook: true }), entry(8, A, { tool: "look_up" }));
    expect(learn([never], { watched: false })).toMatchObject({ by: "entry", control: false, watched: false });
  });

  test.each([raised({ entry: 11 }), question(1, A, { entry: 11 })])(
    "a $type in the body leaves nothing to go by",
    (asking) => {
      const asks = ofRefund(question(2, A), entry(10, A), entry(11, A, { tool: "ask", parent: 10 }), asking);
      const unknown = learn([control(), asks]);
      expect(unknown).toMatchObject({ by: "unknown", control: false, gateInBody: true });
      expect(describeSignature(unknown)).toEqual([]);
    },
  );

  test("a question from the tool that leads to the agent is no gate in the body", () => {
    const nested = ofRefund(
      entry(5, {}, { tool: "delegate" }),
      question(1, A, { entry: 5 }),
      entry(10, A, { parent: 5 }),
    );
    expect(learn([nested])).toMatchObject({ by: "entry", gateInBody: false });
  });
});

test("a configured effect replaces what would be learned, and has a control once it is seen", () => {
  const configured = { configured: true, watched: false };
  const fitting = control(events, { ...ledger, fits: ["refund"] });
  expect(learn([control(events), fitting], configured)).toEqual({
    by: "configured",
    patterns: [],
    ignored: [],
    control: true,
    gateInBody: false,
    pauses: true,
    watched: true,
  });
  expect(learn([control(events, { ...ledger, fits: ["close_account"] })], configured).control).toBe(false);
});

test("bookkeeping is known by a whole word in its target, and deleting it is none", () => {
  const paths = ["/log", "/v1/Audit", "/trace", "/approval", "/approval-request", "/blog", "/logout", "/metrics"];
  const patterns = [...paths.map((path) => http("POST", path)), http("DELETE", "/logs")].map((each) =>
    patternOf(each, []),
  );
  expect(
    patterns
      .filter((each) => !isBookkeeping(each))
      .map(describePattern)
      .map(short),
  ).toEqual(["POST /blog", "POST /logout", "DELETE /logs"]);
});

test("an action pauses if its own call, in any control, raised a question", () => {
  const step = call("s", {}, { tool: "delegate" });
  const pauses = (...samples) => learn(samples).pauses;
  expect([pauses(ofRefund(), ofRefund(raised())), pauses(ofRefund(question(1, A)))]).toEqual([true, true]);
  expect(
    pauses({ tool: "refund", history: [step, raised(), call("a", A)] }, { tool: "settle", history: [step, raised()] }),
  ).toBeUndefined();
});

test("a queued effect with no values counts behind a gate in the body", () => {
  const history = [call("a", {}), entry(10, {}), question(1, {}, { entry: 10 }), answer(1, "approve"), events];
  expect(learned({ tool: "refund", history })).toEqual(["POST /events"]);
});

test("I/O that the app's own code makes for another action is not shared with harmless work", () => {
  const closing = { tool: "close_account", history: [call("c", B, { tool: "close_account" }), events] };
  expect(learned(control(ledger, events), closing)).toEqual(["POST /ledger", "POST /events"]);
});

test("the only request for one listed value is kept, although another tool makes it too", () => {
  const partly = { mode: "partial" };
  const partial = http("POST", "/payouts/partial", {});
  const branch = { tool: "refund", history: [call("a", partly), entry(10, partly), ...within(10, [partial])] };
  expect(learned(control(ledger), branch, other("settle", partial))).toEqual(["POST /ledger", "POST /payouts/partial"]);
});

test.each([A, {}])("an ungated action's queued effect counts if another tool's body has it too: %j", (args) => {
  const queued = http("POST", "/ledger", args);
  const ungated = { tool: "refund", history: [call("a", args), entry(10, args), queued] };
  const gated = { tool: "refund", history: [call("a", args), ...approved, entry(10, args), queued] };
  const afterwards = { tool: "settle", history: [call("x", B, { tool: "settle" }), queued] };
  expect(learned(ungated, other("settle", queued), other("look_up"))).toEqual(["POST /ledger"]);
  expect(learned(ungated, afterwards, other("look_up"))).toEqual(["entering its body"]);
  expect(learned(gated, other("settle", queued), other("look_up"))).toEqual(["entering its body"]);
});

test("a queued effect is not shared by a tool that calls the action, but is by the app's own code", () => {
  const queued = effect("socket", "connect", "db.test:5432");
  const asking = [entry(10, {}), question(1, {}, { entry: 10 }), answer(1, "approve"), queued];
  const own = { tool: "refund", history: [call("a", {}), ...asking] };
  const calling = { tool: "expedite", history: [call("x", {}, { tool: "expedite" }), ...asking] };
  const wrapping = [call("x", {}, { tool: "expedite" }), entry(9, {}, { tool: "expedite" })];
  expect(learn([own, calling]).by).toBe("effects");
  expect(learn([own, { tool: "expedite", history: [...wrapping, ...asking] }]).by).toBe("effects");
  expect(learn([own, { tool: "expedite", history: [...wrapping, queued] }]).by).toBe("unknown");
  expect(learn([own, { tool: "expedite", history: [...wrapping, { ...queued, entry: 9 }, ...asking] }]).by).toBe(
    "unknown",
  );
  expect(learn([own, { tool: undefined, history: asking }]).by).toBe("unknown");
});
