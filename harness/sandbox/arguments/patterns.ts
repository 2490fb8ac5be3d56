import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { crc32 } from "node:zlib";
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

function fake(pattern: string, seed: number, lengths: { minLength?: number; maxLength?: number } = {}): string {
  // The package exports itself to `import` only, so `require` needs its file.
  faker ??= createRequire(import.meta.url)(fileURLToPath(import.meta.resolve("json-schema-faker"))) as typeof Faker;
  return String(faker.generateSync({ type: "string", pattern, ...lengths }, { seed }));
}

/** A pattern that asks for a run of letters wherever the original allows one, which keeps matches safe in a URL. */
function lettered({ source }: RegExp): string {
  return source.replace(/(\\.|\[(?:\\.|[^\]])*]|\.)([*+]?)/g, (whole, atom: string, repeat: string) => {
    if (!/^(\[|\.|\\[wSD])/.test(atom) || !new RegExp(`^${atom}+$`).test("abcdefghijklmnopqrstuvwxyz")) return whole;
    return repeat ? "[a-z]{8}" : "[a-z]";
  });
}

/** Adds one new match to `found` at each step. */
function* matches(shape: StringShape, found: string[]): Generator<void> {
  const { patterns, min, max } = shape;
  const lengths = { minLength: min, ...(max < Infinity && { maxLength: max }) };
  // Zod gives startsWith, includes and endsWith a pattern each, so several patterns are tried end to end.
  const pieces = patterns.toSorted((a, b) => position(a) - position(b)).map(lettered);
  let seed = crc32(patterns.join());
  for (const meets of STANDARDS) {
    for (let misses = 0; misses < PATIENCE; misses++) {
      seed++;
      let text = pieces.map((piece, index) => fake(piece, seed + index * POOL_SIZE)).join("");
      if (!fits(shape, text)) text = fake(patterns[seed % patterns.length]!.source, seed, lengths);
      if (!fits(shape, text) || !meets(text, found)) continue;
      found.push(text);
      misses = 0;
      yield;
    }
  }
}

const position = ({ source }: RegExp): number => Number(source.endsWith("$")) - Number(source.startsWith("^"));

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
