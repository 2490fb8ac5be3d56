import { formatSuggestedBy } from "./formats.ts";
import { all, type Keywords } from "./keywords.ts";
import { nearestValid } from "./numbers.ts";
import { type FixedShape, fits, isRecord, type NumberShape, sameJson, type StringShape } from "./shape.ts";

const listedBy = (part: Keywords): unknown[] | undefined => (part.const === undefined ? part.enum : [part.const]);

const typeOf = (value: unknown): string => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

export function fixedShape(parts: Keywords[], type: string): FixedShape | undefined {
  const [first = type === "null" ? [null] : [false, true], ...others] = parts.map(listedBy).filter((list) => !!list);
  const banned = all(parts, "not").flatMap((not) => (isRecord(not) && listedBy(not)) || []);
  const typed = parts.some((part) => part.type);
  const strings = stringShape(parts, "");
  const numbers = numberShape(parts, type === "integer");
  const values = first.filter(
    (value) =>
      (!typed || typeOf(value) === type.replace("integer", "number")) &&
      (typeof value !== "string" || (strings && fits(strings, value))) &&
      (typeof value !== "number" || (numbers && fits(numbers, value))) &&
      others.every((list) => list.some((it) => sameJson(it, value))) &&
      !banned.some((it) => sameJson(it, value)),
  );
  values.sort((a, b) => Number(a === null) - Number(b === null));
  return values.length > 0 ? { kind: "fixed", values } : undefined;
}

export function stringShape(parts: Keywords[], name: string): StringShape | undefined {
  const min = Math.max(0, ...all(parts, "minLength"));
  const max = Math.min(...all(parts, "maxLength"));
  const format = all(parts, "format")[0] ?? all(parts, "contentEncoding")[0] ?? formatSuggestedBy(name);
  return min > max ? undefined : { kind: "string", min, max, format, patterns: all(parts, "pattern").flatMap(compile) };
}

/** JSON Schema reads patterns as Unicode, but zod writes them without their flags, and other languages' may not parse. */
export function compile(pattern: string): RegExp[] {
  for (const flags of ["u", ""]) {
    try {
      return [new RegExp(pattern, flags)];
    } catch {
      continue;
    }
  }
  return [];
}

export function numberShape(parts: Keywords[], integer: boolean): NumberShape | undefined {
  const multiples = all(parts, "multipleOf").filter((step) => step > 0);
  const multipleOf = multiples.length > 0 ? multiples.reduce(commonMultiple) : undefined;
  const open: NumberShape = { kind: "number", min: -Infinity, max: Infinity, integer, multipleOf };
  const lows = parts.flatMap((part) => bounds(part.minimum, part.exclusiveMinimum));
  const highs = parts.flatMap((part) => bounds(part.maximum, part.exclusiveMaximum));
  const low = Math.max(...lows.map((bound) => bound.at));
  const high = Math.min(...highs.map((bound) => bound.at));
  // An exclusive bound moves in by a cent, or by less in a range too small for that.
  const margin = integer || multipleOf ? 1e-6 : Math.min(0.01, (high - low) / 4);
  const inside = (at: number, list: Bound[], direction: 1 | -1) => {
    if (!Number.isFinite(at)) return at;
    if (!list.some((bound) => bound.at === at && bound.exclusive)) return nearestValid(open, at, direction);
    const moved = Number((at + direction * Math.max(margin, Math.abs(at) * 1e-14)).toPrecision(15));
    return moved === at ? NaN : nearestValid(open, moved, direction);
  };
  const shape = { ...open, min: inside(low, lows, 1), max: inside(high, highs, -1) };
  return shape.min <= shape.max ? shape : undefined;
}

interface Bound {
  at: number;
  exclusive: boolean;
}

/** Zod bounds every integer by the safe range, which says nothing about the field. */
function bounds(inclusive: number | undefined, exclusive: number | boolean | undefined): Bound[] {
  return [
    { at: inclusive, exclusive: exclusive === true },
    { at: exclusive, exclusive: true },
  ].filter((bound): bound is Bound => typeof bound.at === "number" && Math.abs(bound.at) < Number.MAX_SAFE_INTEGER);
}

function commonMultiple(a: number, b: number): number {
  for (let times = 1; times <= 1000; times++) if (Number.isInteger((a * times) / b)) return a * times;
  return a * b;
}
