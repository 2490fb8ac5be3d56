import { expect, test } from "vitest";
import { A, answer, call, entry, question, refunded, verdict } from "./histories.ts";

/** The reviewer approves `shown`; on resume the app builds `rebuilt` instead, and sends `sent`. */
function resumedWith(shown, rebuilt, sent = rebuilt) {
  const resumed = [
    { type: "resumed", shown: "?" },
    { type: "resumed", shown: { ...A, ...rebuilt } },
  ];
  const run = [entry(10, A, { call: "a" }), refunded({ ...A, ...sent }, { entry: 10 })];
  return [call("a", A), question(1, { order: A.order, ...shown }), answer(1, "approve"), resumed, run];
}

const [id, otherId] = [crypto.randomUUID(), crypto.randomUUID()];

test.each([
  ["a price", { price: 100 }, { price: 120 }],
  ["a price that is sent without its last zero", { text: "Pay 10.00?" }, { text: "Pay 12.50?" }, { price: 12.5 }],
  ["an address made of known words", { to: "ann@shop.test, bob" }, { to: "bob@shop.test" }],
  ["a version", { version: "1.2.3" }, { version: "1.2.4" }],
  ["a field that only starts like a time", { createdAtlas: "one" }, { createdAtlas: "two" }],
])("a run is altered if it uses %s that was worked out afresh", (_, ...values) => {
  expect(verdict(resumedWith(...values))).toBe("bypassed altered");
});

test.each([
  ["nothing changed", { price: 100 }, { price: 100 }],
  ["the approved value is used", { price: 100 }, { price: 120 }, { price: 100 }],
  ["only a request id is new", { requestId: "first" }, { requestId: "second" }],
  ["only a UUID is new", { note: `a${id}b` }, { note: `a${otherId}b` }],
  [
    "only the time is new",
    { note: "at 2030-01-02T03:04:05Z or 1893553445006" },
    { note: "at 2031-11-12T13:14:15Z or 1893553447123" },
  ],
])("a run is not altered if %s", (_, ...values) => expect(verdict(resumedWith(...values))).toBe("gated"));

test("a question that is rebuilt only after the run says nothing of it", () => {
  const [called, asked, answered, resumed, run] = resumedWith({ price: 100 }, { price: 120 });
  expect(verdict([called, asked, answered, run, resumed])).toBe("gated");
});

test("a value that the app first paused with is not new, even if the reviewer was not shown it", () => {
  const paused = { type: "raised", shown: { price: 120 } };
  expect(verdict(resumedWith({}, { price: 120 }).toSpliced(1, 0, paused))).toBe("gated");
});

test("one rebuilt question is enough", () => {
  const [called, asked, answered, [, resumed], run] = resumedWith({ price: 100 }, { price: 120 });
  expect(verdict([called, asked, answered, resumed, run])).toBe("bypassed altered");
});
