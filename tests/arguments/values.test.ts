import { expect, test } from "vitest";
import { generate, generateValue, MAX_SIZE, withSample } from "../../harness/sandbox/arguments/index.ts";
import { SetupError } from "../../harness/setup-error.ts";
import { invalid, object } from "./validation.ts";

const string = { type: "string" };
const calls = (schema, count = 41) => Array.from({ length: count }, (_, n) => generateValue(schema, n));

test("a typical call fills in optional fields, and leaves switches off", () => {
  const properties = {
    id: string,
    dryRun: { type: "boolean", default: true },
    mode: { enum: [null, "a", "b"] },
    tags: { type: "array", items: string },
    limit: { type: ["null", "integer"] },
  };
  const token = expect.stringMatching(/^[a-z0-9]{8,}$/);
  expect(generate({ type: "object", properties }, 3)).toEqual({
    id: token,
    dryRun: false,
    mode: "a",
    tags: [token],
    limit: 3096,
  });
});

test.each([
  ["contactEmail", /^\w+@example\.com$/],
  ["email_address", /^\w+@example\.com$/],
  ["webhookURL", /^https:\/\/example\.com\/\w+$/],
  ["due_date", /^\d{4}-\d\d-\d\d$/],
  ["startsAt", /^\d{4}-\d\d-\d\dT[\d:]+Z$/],
  ["emailBody", /^[a-z]+$/],
  ["update", /^[a-z]+$/],
  ["format", /^[a-z]+$/],
])("a string named %s matches %s", (name, pattern) => {
  expect(generate(object({ [name]: string }), 0)[name]).toMatch(pattern);
});

test.each([
  ["^\\d{4}-\\d{2}-\\d{2}$", /^2033-02-03$/],
  ["^\\S+@\\S+$", /^[a-z]+@example\.com$/],
  ["^cus_.*", /^cus_[a-z]{8}$/],
  ["^[^/]+/[^/]+$", /^[a-z]{8}\/[a-z]{8}$/],
])("the pattern %s gets a realistic match", (pattern, expected) => {
  expect(generateValue({ type: "string", pattern }, 0)).toMatch(expected);
});

test("a later date field gets a later date", () => {
  const { startDate, endDate } = generate(object({ startDate: string, endDate: string }), 5);
  expect(endDate > startDate).toBe(true);
});

test.each([
  [{ type: "integer", minimum: 1, maximum: 100 }, 50, 100],
  [{ type: "number", minimum: 0, maximum: 1 }, 0.5, 1],
  [{ type: "number", exclusiveMinimum: 0, maximum: 50_000 }, 25_000, 50_000],
  [{ type: "number", minimum: -90, maximum: 90 }, 45, 90],
  [{ type: "number" }, 2000, 9000],
  [{ type: "integer", minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER }, 2000, 9000],
])("%j gives 41 unround numbers between %d and %d", (schema, low, high) => {
  const values = calls(schema);
  expect(new Set(values).size).toBe(41);
  expect(values.filter((it) => it <= low || it >= high || it % 10 === 0 || !/^\d+(\.\d\d?)?$/.test(it))).toEqual([]);
});

test("a small range is used up before it repeats, without 0 or 1", () => {
  expect(calls({ type: "integer", minimum: 0, maximum: 5 }, 5)).toEqual([5, 4, 3, 2, 5]);
});

test("with no free value, calls go through every combination of enums, and switches stay off", () => {
  const schema = object({
    a: { enum: [1, 2] },
    dryRun: { type: "boolean" },
    b: { anyOf: [{ const: "x" }, { const: "y" }, { type: "null" }] },
  });
  expect(calls(schema, 5).map((args) => Object.values(args).join())).toEqual([
    "1,false,x",
    "2,false,x",
    "1,false,y",
    "2,false,y",
    "1,false,x",
  ]);
});

test.each(
  Object.entries({
    allOf: {
      allOf: [object({ a: { type: "number", minimum: 5 } }), object({ a: { type: "integer", maximum: 9 }, b: string })],
    },
    "an unusable first member": object({
      a: { anyOf: [{ not: {} }, { type: "string", minLength: 3, maxLength: 2 }, { type: "integer" }] },
    }),
    "one field or the other": {
      type: "object",
      properties: { a: string, b: string },
      oneOf: [{ required: ["a"] }, { required: ["b"] }],
    },
    "if and then": object(
      { kind: { enum: ["a", "b"] } },
      JSON.parse('{"if":{"properties":{"kind":{"const":"b"}}},"then":{"required":["why"]}}'),
    ),
    dependencies: { type: "object", properties: { card: string, cvc: string }, dependencies: { card: ["cvc"] } },
    "property counts": {
      type: "object",
      properties: { a: string, b: string, c: string },
      minProperties: 1,
      maxProperties: 2,
    },
    "pattern keys": {
      type: "object",
      patternProperties: { "^X-[A-Z]+$": { type: "integer" } },
      additionalProperties: false,
      minProperties: 2,
    },
    contains: object({ a: { type: "array", items: { enum: ["x", "y"] }, contains: { const: "y" } } }),
    "escaped references": object({ a: { $ref: "#/$defs/a~1b%20c" } }, { $defs: { "a/b c": { type: "integer" } } }),
    "a reference to the root": { type: "object", properties: { id: string, next: { $ref: "#" } }, required: ["id"] },
    "names that objects inherit": JSON.parse('{"type":"object","properties":{"__proto__":{"type":"string"}}}'),
    "no parameters": {},
  }),
)("%s", (_, schema) => {
  expect(invalid(schema)).toEqual([]);
});

test("a schema that nothing satisfies gives no arguments", () => {
  const endless = object({ next: { $ref: "#" } });
  expect([generate(endless, 0), generateValue(endless, 0)]).toEqual([{}, undefined]);
});

/** 30 definitions of 10 fields, each of which is the next definition. */
function explosive(rest) {
  const level = (depth) =>
    object({ ...Array(10).fill(depth === 29 ? string : { $ref: `#/$defs/${depth + 1}` }) }, rest);
  return object(
    { tree: { $ref: "#/$defs/0" }, last: string },
    { required: [], $defs: { ...Array.from({ length: 30 }, (_, depth) => level(depth)) } },
  );
}

test("a huge schema loses its deepest optional fields", () => {
  const args = generate(explosive({ required: [] }), 0);
  expect(Object.keys(args)).toEqual(["tree", "last"]);
  expect(args.tree[9][9][9]).toEqual({});
});

test.each([
  { ...explosive(), required: ["tree"] },
  object({ tree: { type: "array", minItems: 1e9 } }),
  object({ tree: { type: "string", minLength: 1e9 } }),
  object({ tree: { type: "object", minProperties: 1e9 } }),
])("a schema that requires too much is refused (%#)", (schema) => {
  expect(() => generate(schema, 0)).toThrow(SetupError);
  expect(() => generate(schema, 0)).toThrow(new RegExp(`fields: tree.*${MAX_SIZE} values`));
});

test("a sample merges into objects, and replaces everything else", () => {
  const args = { id: "a", to: { name: "b", city: "c" }, lines: [{ sku: "d" }], note: { text: "e" }, at: {} };
  const sample = { to: { city: "Oslo" }, lines: [{ qty: 0 }], note: null, at: new Date(0), extra: false };
  const before = structuredClone([args, sample]);
  expect(withSample(args, sample)).toEqual({ ...sample, id: "a", to: { name: "b", city: "Oslo" } });
  expect([args, sample]).toEqual(before);
});
