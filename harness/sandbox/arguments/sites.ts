import { isDeepStrictEqual } from "node:util";
import type { Draw } from "./draw.ts";
import { fits, isRecord, itemAt, sameJson, type Shape, typicalLength, type UnionShape } from "./shape.ts";
import { drawValue, extended } from "./values.ts";

/** Gives a value's replacement; undefined leaves a field out. */
export type Change = (value: unknown, draw: Draw) => unknown;

/** The field and value that tell a member from its union's other objects. */
interface Tag {
  field: string;
  value: unknown;
}

/** One place in a tool's arguments. */
export interface Site {
  shape: Shape;
  /** A dotted path, with indexes for items. Empty at the root. */
  field: string;
  optional: boolean;
  /** Set on a union's member. */
  member?: { index: number; name: string; tag: Tag | undefined };
  /** The members other than the first that must be chosen for this place to exist. */
  within: string[];
  /** Turns a change to this place into a change to the whole arguments, which creates the place if need be. */
  lift(change: Change): Change;
}

/** Every place in a shape, shallowest first. An array's first item stands for the others. */
export function sitesOf(root: Shape | undefined): Site[] {
  const sites: Site[] = root ? [{ shape: root, field: "", optional: false, within: [], lift: (change) => change }] : [];
  for (const site of sites) sites.push(...children(site));
  return sites;
}

function children(site: Site): Site[] {
  const { shape, field } = site;
  const within = site.member?.index ? [...site.within, site.member.name] : site.within;
  const child = (inner: Shape, key: string | number, wrap: (change: Change) => Change): Site => ({
    shape: inner,
    field: join(field, key),
    optional: false,
    within,
    lift: (change) => site.lift(wrap(change)),
  });
  switch (shape.kind) {
    case "object":
      return shape.fields.map(({ name, shape: inner, required }) => ({
        ...child(inner, name, (change) => (value, draw) => {
          const object = isRecord(value) ? value : (drawValue(shape, draw) as Record<string, unknown>);
          const next = change(Object.hasOwn(object, name) ? object[name] : undefined, draw);
          const { [name]: _, ...others } = object;
          return next === undefined ? others : { ...object, [name]: next };
        }),
        optional: !required,
      }));
    case "array":
      return Array.from({ length: Math.min(shape.prefix.length + 1, typicalLength(shape)) }, (_, index) =>
        child(itemAt(shape, index)!, index, (change) => (value, draw) => {
          const items = extended(shape, Array.isArray(value) ? value : [], typicalLength(shape), draw);
          const next = change(items[index], draw);
          // Swapping with an equal item keeps a set a set.
          return items.map((item, at) =>
            at === index ? next : shape.unique && sameJson(item, next) ? items[index] : item,
          );
        }),
      );
    case "union":
      return shape.members.map((member, index) => ({
        ...child(member, "", (change) => (value, draw) => change(asMember(shape, member, value, draw), draw)),
        member: describe(shape, index, field),
      }));
    default:
      return [];
  }
}

const join = (field: string, key: string | number): string =>
  field === "" || key === "" ? `${field}${key}` : `${field}.${key}`;

/** `value` if it is of this member, else a new one that keeps the fields they share. */
function asMember(union: UnionShape, member: Shape, value: unknown, draw: Draw): unknown {
  const current = union.members.find((it) => fits(it, value));
  if (current === member) return value;
  if (member.kind !== "object" || current?.kind !== "object" || !isRecord(value)) return drawValue(member, draw);
  const shared = (name: string, shape: Shape) =>
    Object.hasOwn(value, name) && current.fields.some((it) => it.name === name && isDeepStrictEqual(it.shape, shape));
  return Object.fromEntries(
    member.fields.map(({ name, shape }) => [name, shared(name, shape) ? value[name] : drawValue(shape, draw)]),
  );
}

function tagOf(union: UnionShape, member: Shape, field: string): Tag | undefined {
  if (member.kind !== "object") return undefined;
  const others = union.members.flatMap((it) => (it !== member && it.kind === "object" ? it.fields : []));
  for (const { name, shape } of member.fields) {
    if (shape.kind !== "fixed") continue;
    const rivals = others.filter((other) => other.name === name);
    const [value] = shape.values;
    if (rivals.length > 0 && !rivals.some((it) => fits(it.shape, value))) return { field: join(field, name), value };
  }
  return undefined;
}

function describe(union: UnionShape, index: number, field: string): Site["member"] {
  const member = union.members[index]!;
  const tag = tagOf(union, member, field);
  const alone = union.members.filter((it) => it.kind === member.kind).length === 1;
  const kind = `${field || "arguments"} as ${member.kind}${alone ? "" : ` ${index + 1}`}`;
  return { index, tag, name: tag ? assignment(tag.field, tag.value) : kind };
}

export const assignment = (field: string, value: unknown): string => `${field} = ${JSON.stringify(value)}`;
