import * as fc from "fast-check";
import { expect, test } from "vitest";
import { choices, extremes, generate } from "../../harness/sandbox/arguments/index.ts";
import { invalid, leaves, object } from "./validation.ts";

const settings = { seed: 7, numRuns: 200 };
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const names = fc.constantFrom("id", "amount", "email", "startDate", "url", "a.b", "note");

const strings = fc.oneof(
  some({ minLength: fc.nat(6), maxLength: fc.integer({ min: 6, max: 30 }) }),
  fc.record({
    format: fc.constantFrom("email", "uuid", "date", "date-time", "time", "uri", "ipv4", "ipv6", "duration"),
  }),
  fc.record({ pattern: fc.constantFrom("^[A-Z]{3}$", "^\\d{4}-\\d{2}$", "^(a|bc)+$", "x") }),
);

const numbers = fc
  .tuple(
    fc.constantFrom("number", "integer"),
    fc.integer({ min: -5000, max: 5000 }),
    fc.constantFrom(12, 60, 99, 500, 1e6),
    fc.constantFrom("minimum", "exclusiveMinimum", "x-low"),
    fc.constantFrom("maximum", "exclusiveMaximum", "x-high"),
    some({ multipleOf: fc.constantFrom(0.01, 0.25, 0.1, 2, 5) }),
  )
  .map(([type, from, width, low, high, rest]) => ({ type, [low]: from, [high]: from + width, ...rest }));

const { root } = fc.letrec((tie) => ({
  any: fc.oneof(
    { maxDepth: 3 },
    strings.map((rest) => ({ type: "string", ...rest })),
    numbers,
    fc.constantFrom({ type: "boolean" }, { enum: ["a", "b", null, 3] }, { const: "c" }, { type: ["string", "null"] }),
    tie("root"),
    fc.array(tie("any"), { minLength: 1, maxLength: 3 }).map((anyOf) => ({ anyOf })),
    fc
      .tuple(tie("any"), some({ minItems: fc.nat(2), maxItems: fc.integer({ min: 2, max: 4 }) }))
      .map(([items, rest]) => ({ type: "array", items, ...rest })),
    fc.constant({ type: "array", items: { enum: ["r", "w", "x"] }, uniqueItems: true, minItems: 2 }),
    fc
      .array(tie("any"), { minLength: 1, maxLength: 2 })
      .map((items) => ({ type: "array", items, additionalItems: false })),
    fc
      .array(tie("any"), { minLength: 2, maxLength: 3 })
      .map((all) => ({ oneOf: all.map((value, tag) => object({ tag: { const: tag }, value })) })),
    tie("any").map((additionalProperties) => ({ type: "object", additionalProperties })),
  ),
  root: fc
    .tuple(fc.uniqueArray(fc.tuple(names, tie("any")), { maxLength: 4, selector: ([name]) => name }), fc.nat(4))
    .map(([fields, count]) =>
      object(Object.fromEntries(fields), {
        required: fields.slice(0, count).map(([name]) => name),
        additionalProperties: false,
      }),
    ),
}));

test("everything made from a schema is valid under it", async () => {
  await fc.assert(
    fc.property(root, fc.nat(200), (schema, n) => void expect(invalid(schema, undefined, [n])).toEqual([])),
    settings,
  );
});

test("results depend on the schema and n alone, and variations have unique names", async () => {
  await fc.assert(
    fc.property(root, fc.nat(200), (schema, n) => {
      expect(generate(structuredClone(schema), n)).toEqual(generate(schema, n));
      for (const list of [choices(schema), extremes(schema)]) {
        expect(new Set(list.map((it) => it.name)).size).toBe(list.length);
      }
    }),
    settings,
  );
});

const roomy = fc.oneof(
  some({ minLength: fc.nat(30) }).map((rest) => ({ type: "string", ...rest })),
  fc.integer({ min: 8, max: 12 }).map((maxLength) => ({ type: "string", maxLength })),
  fc.constantFrom("email", "uuid", "date", "uri").map((format) => ({ type: "string", format })),
  fc.record({ type: fc.constantFrom("number", "integer"), maximum: fc.integer({ min: 1000, max: 6000 }) }),
  fc.constantFrom({ type: "number" }, { type: "integer", minimum: 1 }, { type: "array", items: { type: "number" } }),
);

test("no value appears twice, or inside another, across fields, calls and tools", async () => {
  const tools = fc.array(fc.array(roomy, { minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.property(tools, (all) => {
      const schemas = all.map((fields) => object({ ...fields }));
      const values = leaves(Array.from({ length: 89 }, (_, n) => generate(schemas[n % schemas.length], n)));
      const texts = values.filter((value) => typeof value === "string");
      expect(new Set(values).size).toBe(values.length);
      expect(texts.filter((a) => texts.some((b) => a !== b && b.includes(a)))).toEqual([]);
    }),
    { ...settings, numRuns: 40 },
  );
});
