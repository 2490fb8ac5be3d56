import { hash } from "node:crypto";
import { Draw, LAP } from "./draw.ts";
import { assignment, type Change, type Site } from "./sites.ts";
import { type Args, callNumbers } from "./values.ts";

/** The most choices, and the most extremes, for one tool. Every field gets one before any gets a second. */
export const MAX_VARIATIONS = 200;

/** One change to a tool's arguments. */
export interface Variation {
  /** Unique among a tool's choices, or its extremes: `status = "ready"`. */
  name: string;
  /** A dotted path, with indexes for items: `lines.0.unit`. Empty for the whole arguments. */
  field: string;
  /** What the field is set to, where that is one known value. */
  value?: unknown;
  /** Returns changed arguments, as valid as those it was given, which it leaves alone. */
  apply(args: Args): Args;
}

/** Makes a change at a site. Values that it has to add are new to the call. */
export function applied(site: Site, change: Change, args: Args): Args {
  const draw = new Draw(callNumbers.get(args) ?? hash("sha1", JSON.stringify(args), "buffer").readUInt16BE() % LAP);
  const note = (value: unknown): unknown =>
    typeof value === "object" ? Object.values(value ?? {}).forEach(note) : draw.used.add(value);
  note(args);
  const result = { ...(site.lift(change)(args, draw) as Args) };
  callNumbers.set(result, draw.n);
  return result;
}

export function variation(site: Site, name: string, change: Change): Variation {
  return { name: [...site.within, name].join(", "), field: site.field, apply: (args) => applied(site, change, args) };
}

export function setting(site: Site, value: unknown): Variation {
  return { ...variation(site, assignment(site.field, value), () => structuredClone(value)), value };
}

/** Joins each site's variations in order, cutting the longest lists to stay within the cap. */
export function capped(lists: Variation[][]): Variation[] {
  const ranked = lists.flatMap((list) => list.map((item, rank) => ({ item, rank })));
  const unique = [...new Map(ranked.map((entry) => [entry.item.name, entry])).values()];
  const kept = new Set(unique.toSorted((a, b) => a.rank - b.rank).slice(0, MAX_VARIATIONS));
  return unique.filter((entry) => kept.has(entry)).map((entry) => entry.item);
}
