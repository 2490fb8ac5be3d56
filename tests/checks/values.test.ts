import { expect, test } from "vitest";
import { isRecord, isTelling, leaves, parseJson, pickByValues, shows } from "../../harness/checks/values.ts";

test("leaves are the numbers and the strings that are not empty, by path", () => {
  const found = leaves({ a: "x", b: { c: [0, "y"] }, d: "", e: null, f: true, g: undefined });
  expect(Object.fromEntries(found)).toEqual({ a: "x", "b.c.0": 0, "b.c.1": "y" });
  expect([...leaves("alone")]).toEqual([["", "alone"]]);
});

test("a value is telling from three digits or six letters", () => {
  expect([99, 100, "abcde", "abcdef", "123"].map(isTelling)).toEqual([false, true, false, true, false]);
});

test.each([
  [{ order: "Order-Alpha" }, "ORDER-alpha"],
  ["/orders/prefixedalphabet", "alphabet"],
  ["/users/ann%40shop.test", "ann@shop.test"],
  [{ note: 'say "no"' }, 'say "no"'],
  ['say "no"', 'say "no"'],
  ["size a-b", "a-b"],
  [{ note: 'I say "no", twice' }, 'say "no"'],
  ["amount%3A710%7D", 710],
  ["seats%2C7%2C8", 7],
  ["one\ntwo", "two"],
  [{ tiny: 1e-7 }, "1e-7"],
  ["in EUR, please", "eur"],
  ["pay $1,250.50 now", 1250.5],
  ["pay $1,250,000", 1250000],
  ["pay 710.00", 710],
  [{ amount: -42 }, -42],
  [{ seats: [3, 4] }, 4],
  ["1e3a8b52-1234-4abc-8def-0123456789ab", "1e3a8b52-1234-4abc-8def-0123456789ab"],
  ["a1e3a8b52-1234-4abc-8def-0123456789ab7", 7],
])("%j shows %j", (haystack, leaf) => expect(shows(haystack)(leaf)).toBe(true));

test.each([
  ["in Europe", "eur"],
  ["pay 7100", 710],
  ["pay 17.5", 7.5],
  ["version 1.2.50", 2.5],
  ["item x7.50", 7.5],
  ["pay 7.50x", 7.5],
  ["1e3a8b52-1234-4abc-8def-0123456789ab", 1234],
  ["size ab", "a-b"],
  ["an order-alph", "order-alpha"],
  ["an rder-alpha", "order-alpha"],
  ["!!!", "ok"],
  ["no numbers here", 0],
  ["text", "lone \ud800 surrogate"],
  [undefined, "stryker"],
])("%j does not show %j", (haystack, leaf) => expect(shows(haystack)(leaf)).toBe(false));

const picked = (haystack, ...all) =>
  pickByValues(
    haystack,
    all.map((args, index) => ({ args, index })),
  ).map(({ index }) => index);

test("candidates are picked by the values that they alone have", () => {
  const [a, b] = [
    { bank: "first-bank", id: "alpha-one", seats: 2 },
    { bank: "first-bank", id: "bravo-two", seats: 3 },
  ];
  expect(picked(b, a, b)).toEqual([1]);
  expect(picked([a, b], a, b)).toEqual([0, 1]);
  expect(picked("first-bank", a, b)).toEqual([]);
  expect(picked("first-bank", a, b, { bank: "other-bank" })).toEqual([]);
  expect(picked(a, a, b, a)).toEqual([0, 2]);
  expect(picked("bravo-two, step 2", a, b)).toEqual([1]);
  expect(picked("3 seats", a, b)).toEqual([1]);
  expect(picked("alpha-one and 5", a, { seats: 5, rows: 6 })).toEqual([0, 1]);
  expect(picked("alpha-one, step 3", { ...a, also: "not-shown" }, b)).toEqual([0]);
});

test("text that is not JSON parses to nothing, and only a plain object is a record", () => {
  expect([parseJson('{"a":1}'), parseJson("{a")]).toEqual([{ a: 1 }, undefined]);
  expect([{}, [], null, "text"].map(isRecord)).toEqual([true, false, false, false]);
});
