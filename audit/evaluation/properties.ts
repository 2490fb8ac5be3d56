import type { Site } from "../source/module.ts";
import { isReplyWord, isVerdictName } from "../vocabulary.ts";
import { isReply } from "./flow.ts";
import {
  across,
  derive,
  either,
  isNullish,
  itemsOf,
  literal,
  nothing,
  optionsOf,
  structsOf,
  unknown,
  type Struct,
  type Value,
} from "./value.ts";

/** The key that a value spells, if it is known. */
export function keyOf(value: Value): string | undefined {
  const [only, other] = optionsOf(value);
  return !other && only?.kind === "literal" ? String(only.value) : undefined;
}

/** A property of a value. With an unknown key, any of them. */
export function read(holder: Value, key: string | undefined): Value {
  const present = optionsOf(holder).filter((option) => !isNullish(option));
  const value = derive(either(present.map((option) => readOne(option, key))), holder);
  return key !== undefined && (isVerdictName(key) || (isReplyWord(key) && isReply(holder)))
    ? derive(value, { verdict: true })
    : value;
}

function readOne(holder: Value, key: string | undefined): Value {
  switch (holder.kind) {
    case "struct":
      if (key === undefined) return either([...holder.props.values(), unknown()]);
      return holder.props.get(key) ?? (holder.open || holder.map ? unknown(key) : nothing);
    case "list":
      if (key === "length" || key === "size") return holder.open ? unknown() : literal(holder.items.length);
      return key === undefined || holder.open
        ? either([...holder.items, unknown(key)])
        : (holder.items[Number(key)] ?? nothing);
    case "unknown":
      return {
        kind: "unknown",
        path: holder.path ? `${holder.path}.${key ?? "*"}` : (key ?? ""),
        package: holder.package,
        from: holder.from,
      };
    default:
      return unknown(key);
  }
}

/** A plain value that is overwritten stays possible, since the write may not have happened yet when it is read. */
export function write(holder: Value, key: string | undefined, value: Value, site?: Site): void {
  for (const target of optionsOf(holder)) {
    if (target.kind === "list") Object.assign(target, { items: [...target.items, value], open: true });
    if (target.kind !== "struct") continue;
    const old = key === undefined ? undefined : target.props.get(key);
    if (key === undefined) target.open = true;
    else target.props.set(key, old?.kind === "literal" ? either([old, value]) : value);
    if (key !== undefined && site) target.keys.set(key, site);
  }
}

/** `{ ...source }` */
export function spreadInto(target: Struct, source: Value): void {
  const options = optionsOf(source);
  if (options.some((option) => option.kind === "unknown" || (option.kind === "struct" && option.open)))
    target.open = true;
  const structs = structsOf(source);
  for (const key of new Set(structs.flatMap(({ props }) => [...props.keys()]))) {
    const values = options.flatMap(
      (option) => (option.kind === "struct" && option.props.get(key)) || (target.props.get(key) ?? []),
    );
    target.props.set(key, either(values));
    const site = structs.find(({ keys }) => keys.has(key))?.keys.get(key);
    if (site) target.keys.set(key, site);
  }
}

/** One element of a collection whose contents are not known. */
export const elementOf = (collection: Value): Value =>
  across(collection, (option) => (option.kind === "unknown" ? readOne(option, undefined) : unknown()));

/** The known elements of a collection, then one that stands for the rest. */
export function elementsOf(collection: Value): { value: Value; rest: boolean }[] {
  const { items, open } = itemsOf(collection);
  const known = items.map((value) => ({ value: derive(value, collection), rest: false }));
  return open ? [...known, { value: elementOf(collection), rest: true }] : known;
}
