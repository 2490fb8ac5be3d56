import type { JSONSchema7 } from "json-schema";
import { Draw } from "./draw.ts";
import { drawNumber } from "./numbers.ts";
import { shapeOf } from "./reader.ts";
import { type ArrayShape, isRecord, itemAt, sameJson, type Shape, typicalLength } from "./shape.ts";
import { drawString } from "./strings.ts";

export type Args = Record<string, unknown>;

/** The `n` behind generated arguments, so that values added to them later are that call's too. */
export const callNumbers = new WeakMap<Args, number>();

/**
 * The n-th typical arguments for a tool, optional fields included. Free strings and numbers differ between fields
 * and between calls with different `n`, wherever the schema has room; for numbers, while `n` is below 89.
 * A schema that nothing satisfies gives `{}`. One past `MAX_SIZE` or `MAX_DEPTH` throws a SetupError.
 */
export function generate(schema: JSONSchema7, n: number): Args {
  const value = generateValue(schema, n);
  const args = isRecord(value) ? value : {};
  callNumbers.set(args, n);
  return args;
}

/** As `generate`, for a schema of any type. A schema that nothing satisfies gives undefined. */
export function generateValue(schema: JSONSchema7, n: number): unknown {
  const shape = shapeOf(schema);
  if (!shape) return undefined;
  const draw = new Draw(n);
  if (!hasFreeValue(shape)) draw.turn = n;
  return drawValue(shape, draw);
}

/** Whether a shape's typical value holds a string or number that tells calls apart. */
export function hasFreeValue(shape: Shape): boolean {
  switch (shape.kind) {
    case "fixed":
      return false;
    case "string":
      return shape.max > 0;
    case "number":
      return shape.min < shape.max;
    case "array":
      return shape.prefix.some(hasFreeValue) || (!!shape.rest && hasFreeValue(shape.rest));
    case "object":
      return shape.fields.some((field) => hasFreeValue(field.shape));
    case "union":
      return hasFreeValue(shape.members[0]!);
  }
}

/** Turning never reaches null or true, either of which might switch the effect off. */
const isTypical = (value: unknown, index: number): boolean => index === 0 || (value !== null && value !== true);

export function drawValue(shape: Shape, draw: Draw): unknown {
  switch (shape.kind) {
    case "fixed": {
      const value = draw.turn === 0 ? shape.values[0] : draw.pick(shape.values.filter(isTypical));
      return typeof value === "object" ? structuredClone(value) : value;
    }
    case "string":
      return drawString(shape, draw);
    case "number":
      return drawNumber(shape, draw);
    case "array":
      return extended(shape, [], typicalLength(shape), draw);
    case "object":
      return Object.fromEntries(shape.fields.map((field) => [field.name, drawValue(field.shape, draw)]));
    case "union":
      return drawValue(draw.pick(shape.members.filter((it) => it.kind !== "fixed" || it.values[0] !== null)), draw);
  }
}

/** `items` with new ones up to `length`, or as many as can be unique where they must be. */
export function extended(shape: ArrayShape, items: unknown[], length: number, draw: Draw): unknown[] {
  const result = [...items];
  const repeats = (value: unknown) => shape.unique && result.some((other) => sameJson(other, value));
  while (result.length < length) {
    const item = itemAt(shape, result.length)!;
    let value = drawValue(item, draw);
    const turn = draw.turn;
    for (let tries = 0; repeats(value); tries++) {
      if (tries > result.length) return result;
      draw.turn = tries;
      value = item.kind === "fixed" ? draw.pick(item.values) : drawValue(item, draw);
      draw.turn = turn;
    }
    result.push(value);
  }
  return result;
}
