import type { JSONSchema7 } from "json-schema";
import { nearestValid } from "./numbers.ts";
import { shapeOf } from "./reader.ts";
import { fits, isRecord, itemAt, type NumberShape, type Shape, typicalLength } from "./shape.ts";
import { type Site, sitesOf } from "./sites.ts";
import { type Args, extended } from "./values.ts";
import { applied, capped, setting, type Variation, variation } from "./variation.ts";

/** Stands in for a missing bound. */
const VERY_LARGE = 1_000_000_000;
const SEVERAL = 3;

/** The edges of what a schema allows: fields left out or null, numbers at their ends, arrays with several items. */
export function extremes(schema: JSONSchema7): Variation[] {
  const sites = sitesOf(shapeOf(schema));
  const lists = sites.map(extremesAt);
  const [root] = sites;
  if (root && sites.filter((site) => site.optional).length > 1) {
    lists.unshift([variation(root, "all optional fields left out", (value) => bare(root.shape, value))]);
  }
  return capped(lists);
}

function extremesAt(site: Site): Variation[] {
  const { shape, field } = site;
  const found = site.optional ? [variation(site, `${field} left out`, () => undefined)] : [];
  if (field && shape.kind === "fixed" && shape.values.indexOf(null) >= (site.member ? 0 : 1)) {
    found.push(setting(site, null));
  }
  if (shape.kind === "number") found.push(...edges(shape).map((value) => setting(site, value)));
  if (shape.kind === "array" && shape.max > typicalLength(shape)) {
    const length = Math.min(shape.max, typicalLength(shape) + SEVERAL - 1);
    found.push(
      variation(site, `${field} with several items`, (value, draw) =>
        extended(shape, Array.isArray(value) ? value : [], length, draw),
      ),
    );
  }
  return found;
}

const top = (shape: NumberShape): number =>
  shape.max < Infinity ? shape.max : nearestValid(shape, Math.max(VERY_LARGE, shape.min * 2), 1);

const belowZero = (shape: NumberShape): number => nearestValid(shape, Math.min(-VERY_LARGE, shape.max * 2), -1);

function edges(shape: NumberShape): number[] {
  const open = shape.min === -Infinity || shape.max === Infinity;
  const values = [shape.min === -Infinity ? belowZero(shape) : shape.min, ...(open ? [0, 1] : []), top(shape)];
  return [...new Set(values)].filter((value) => fits(shape, value));
}

/** A value without its optional fields, at any depth. */
function bare(shape: Shape | undefined, value: unknown): unknown {
  if (shape?.kind === "union") {
    const member = shape.members.find((it) => fits(it, value));
    return bare(member, value);
  }
  if (shape?.kind === "array" && Array.isArray(value)) {
    const items = value.map((item, index) => bare(itemAt(shape, index), item));
    return shape.unique && new Set(items.map((item) => JSON.stringify(item))).size < items.length ? value : items;
  }
  if (shape?.kind !== "object" || !isRecord(value)) return value;
  const required = shape.fields.filter((field) => field.required);
  return Object.fromEntries(required.map((field) => [field.name, bare(field.shape, value[field.name])]));
}

/** A number in a tool's arguments, with a finite range to search. */
export interface NumberField {
  field: string;
  /** The schema's minimum, or else 0. */
  min: number;
  /** The schema's maximum, or else a billion. */
  max: number;
  integer: boolean;
  /** Returns arguments with the field at `value`, or at the next valid number in the range. */
  set(args: Args, value: number): Args;
}

/** Each free number in a schema, shallowest first. Of several union members with one path, the first stands for all. */
export function numberFields(schema: JSONSchema7): NumberField[] {
  const fields = new Map<string, NumberField>();
  for (const site of sitesOf(shapeOf(schema))) {
    const { shape, field } = site;
    if (shape.kind !== "number" || shape.min === shape.max || fields.has(field)) continue;
    const max = top(shape);
    const min = shape.min > -Infinity ? shape.min : max > 0 ? 0 : belowZero(shape);
    const valid = (value: number) => nearestValid(shape, Math.min(max, Math.max(min, value)), 1);
    const set = (args: Args, value: number) => applied(site, () => valid(value), args);
    fields.set(field, { field, min, max, integer: shape.integer, set });
  }
  return [...fields.values()];
}
