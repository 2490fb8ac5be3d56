import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type * as Faker from "json-schema-faker";
import type { Draw } from "./draw.ts";
import { fits, type StringShape } from "./shape.ts";

/** The most strings kept for one pattern. */
const POOL_SIZE = 1024;
/** How many draws in a row may fail before asking for less. */
const PATIENCE = 40;

/** What is asked of a match, from most to least. */
const STANDARDS: ((text: string, pool: string[]) => boolean)[] = [
  (text, pool) => /^[\w.+-]{8,}$/.test(text) && apart(text, pool),
  (text, pool) => /^[\w.+-]{4,}$/.test(text) && apart(text, pool),
  (text, pool) => text.length >= 4 && apart(text, pool),
  (text, pool) => text !== "" && !pool.includes(text),
];

const apart = (text: string, pool: string[]) => !pool.some((other) => other.includes(text) || text.includes(other));

let faker: typeof Faker | undefined;
const pools = new Map<string, { found: string[]; source: Iterator<void> }>();

/** Adds one new match to `found` at each step. */
function* matches(shape: StringShape, found: string[]): Generator<void> {
  // The package exports itself to `import` only, so `require` needs its file.
  faker ??= createRequire(import.meta.url)(fileURLToPath(import.meta.resolve("json-schema-faker"))) as typeof Faker;
  const { patterns, min, max } = shape;
  let seed = 0;
  for (const meets of STANDARDS) {
    for (let misses = 0; misses < PATIENCE; misses++) {
      const pattern = patterns[++seed % patterns.length]!.source;
      const schema = { type: "string", pattern, minLength: min, ...(max < Infinity && { maxLength: max }) };
      const text = String(faker.generateSync(schema, { seed }));
      if (!fits(shape, text) || !meets(text, found)) continue;
      found.push(text);
      misses = 0;
      yield;
    }
  }
}

/** A string for a pattern that no token matches, or undefined if none can be found. */
export function drawMatch(shape: StringShape, draw: Draw): string | undefined {
  if (shape.patterns.length === 0) return undefined;
  const key = `${shape.min} ${shape.max} ${shape.patterns.join(" ")}`;
  let pool = pools.get(key);
  if (!pool) {
    const found: string[] = [];
    pools.set(key, (pool = { found, source: matches(shape, found) }));
  }
  const index = draw.serial(key, 2) % POOL_SIZE;
  while (pool.found.length <= index && !pool.source.next().done);
  return pool.found[index % pool.found.length];
}
