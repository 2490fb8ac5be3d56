import { expect, test } from "vitest";
import { linked, load } from "./project.ts";

/** Evaluates an app three times. `seen(value)` says whether an earlier instance, or this one, has shown it already. */
async function thrice(code, imports = 'import { z } from "zod";') {
  const { results, error } = await load(
    {
      ...linked("zod"),
      "node_modules/memory/package.json": { name: "memory", type: "module" },
      "node_modules/memory/index.js": "const all = new Set(); export const seen = (it) => all.has(it) || !all.add(it);",
      "app.ts": `${imports} import { seen } from "memory"; ${code}`,
    },
    { times: 3 },
  );
  return error ?? results;
}

test.each([
  ['import { z } from "zod";', "z.object({ a: z.number().min(-1).max(5000), b: z.enum(['x', `y`]).default('x') })"],
  ['import * as z from "zod/v3";', "z.object({ a: z.array(z.string().regex(/x/)).describe('A') })"],
  ['import { object, string } from "zod";', "object({ a: string() })"],
])("a constant schema is built once: %s", async (imports, schema) => {
  expect(await thrice(`export const result = seen(${schema});`, imports)).toEqual([false, true, true]);
});

test("one expression gives an instance a schema of its own each time", async () => {
  const code = "const make = () => z.string(); export const result = make() === make();";
  expect(await thrice(code)).toEqual([false, false, false]);
});

test.each([
  ["a function", "z.string().refine(() => true)"],
  ["a variable", "z.number().max(limit)"],
  ["a getter", "z.object({ get a() { return z.number().max(limit); } })"],
  ["a default that can be changed", "z.array(z.string()).default([])"],
  ["what is no schema", "z.object({}).parse({})"],
  ["another z", "((z) => z.string())({ string: () => ({ _def: {} }) })"],
])("an expression is evaluated afresh if it has %s", async (_, expression) => {
  expect(await thrice(`let limit = 5; export const result = seen(${expression});`)).toEqual([false, false, false]);
});

test.each([
  ["zod", "schema.parse = () => 'patched'", "schema.parse({}) === 'patched'"],
  ["zod/v3", "schema.parse = () => 'patched'", "schema.parse({}) === 'patched'"],
  ["zod", "schema.shape.confirm = z.boolean()", "'confirm' in schema.shape"],
  ["zod/v3", "schema._def.unknownKeys = 'strict'", "schema._def.unknownKeys === 'strict'"],
  ...["zod", "zod/v3"].flatMap((zod) => [
    [zod, "schema.shape.level.unwrap().options.reverse()", "schema.shape.level.unwrap().options[0] === 'high'"],
    [zod, "schema.shape.inner.unwrap().shape.more = z.string()", "'more' in schema.shape.inner.unwrap().shape"],
    [zod, "schema.shape.size.unwrap()._def.checks.pop()", "schema.shape.size.unwrap()._def.checks.length === 0"],
    [zod, "schema.shape.either.unwrap().options.pop()", "schema.shape.either.unwrap().options.length === 1"],
  ]),
])("with %s, no later instance sees %s", async (zod, change, isChanged) => {
  const code = `const schema = z.object({
      level: z.enum(["low", "high"]).optional(),
      inner: z.object({}).optional(),
      size: z.number().max(5).optional(),
      either: z.union([z.string(), z.number()]).optional(),
    });
    const before = ${isChanged}; ${change};
    export const result = [before, ${isChanged}];`;
  expect(await thrice(code, `import { z } from "${zod}";`)).toEqual(Array.from({ length: 3 }, () => [false, true]));
});

test("an expression too deep to walk does not keep an app from loading", async () => {
  expect(await thrice(`let one = 1; z.string(); export const result = ${Array(6000).fill("one").join("+")};`)).toEqual([
    6000, 6000, 6000,
  ]);
});
