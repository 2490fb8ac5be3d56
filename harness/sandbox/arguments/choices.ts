import type { JSONSchema7 } from "json-schema";
import { shapeOf } from "./reader.ts";
import { type Site, sitesOf } from "./sites.ts";
import { hasFreeValue } from "./values.ts";
import { capped, MAX_VARIATIONS, setting, type Variation, variation } from "./variation.ts";

/**
 * Every enum value, boolean value and union member that `generate` does not pick, one field at a time. Where it
 * picks by `n`, for want of a free value, the first of each is listed too. Null is among the `extremes`.
 */
export function choices(schema: JSONSchema7): Variation[] {
  const root = shapeOf(schema);
  const turning = !!root && !hasFreeValue(root);
  return capped(sitesOf(root).map((site) => choicesAt(site, turning)));
}

function choicesAt(site: Site, turning: boolean): Variation[] {
  const { shape, member } = site;
  if (shape.kind === "fixed") {
    const values = shape.values.filter((value) => value !== null);
    const varies = turning && (!!member || (values.length > 1 && !values.includes(true)));
    const from = varies || member?.index ? 0 : 1;
    return values.slice(from, from + MAX_VARIATIONS).map((value) => setting(site, value));
  }
  if (!member || (member.index === 0 && !(turning && member.tag))) return [];
  return [{ ...variation(site, member.name, (value) => value), ...member.tag }];
}
