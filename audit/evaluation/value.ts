import type { ArrowFunctionExpression, Class, Function as FunctionNode } from "oxc-parser";
import type { Site } from "../source/module.ts";
import type { Call } from "./flow.ts";
import type { Run } from "./run.ts";
import type { Scope } from "./scope.ts";

export type Primitive = string | number | boolean | null | undefined;

interface Derived {
  /** The calls whose results this value depends on. */
  from?: readonly Call[];
  /** It was read or compared as an approval is: `.approved`, `=== "approved"`. */
  verdict?: boolean;
}

export interface Literal extends Derived {
  kind: "literal";
  value: Primitive;
  site?: Site;
}

/** An object or a Map. An open one may hold more than is known. */
export interface Struct extends Derived {
  kind: "struct";
  props: Map<string, Value>;
  keys: Map<string, Site>;
  open: boolean;
  site?: Site;
  map?: boolean;
  pattern?: RegExp;
}

/** An array or a Set. */
export interface List extends Derived {
  kind: "list";
  items: Value[];
  open: boolean;
}

export interface Closure extends Derived {
  kind: "closure";
  node: FunctionNode | ArrowFunctionExpression | Class;
  scope: Scope;
  name: string;
  /** It handles something that a person does, such as a click. */
  byUser?: boolean;
}

/** A function that the audit supplies in place of a framework's. */
export interface Native extends Derived {
  kind: "native";
  apply: (args: Value[], site: Site, run: Run) => Value;
}

export interface Unknown extends Derived {
  kind: "unknown";
  /** How the code reached it, such as `Stripe().refunds.create`. */
  path: string;
  package?: string;
  /** A string's known parts, with `*` for the rest. */
  text?: string;
  /** The arguments of the call that returned it. */
  args?: Value[];
  boolean?: boolean;
}

export interface Choice extends Derived {
  kind: "choice";
  options: Value[];
}

/** What an expression may be, as far as reading the source can tell. */
export type Value = Literal | Struct | List | Closure | Native | Unknown | Choice;

const maxOptions = 128;
const maxOrigins = 12;

export const nothing: Literal = { kind: "literal", value: undefined };
export const literal = (value: Primitive, site?: Site): Literal => ({ kind: "literal", value, site });
export const unknown = (path = "", from?: readonly Call[]): Unknown => ({ kind: "unknown", path, from });
export const list = (items: Value[], open = false): List => ({ kind: "list", items, open });
export const native = (apply: Native["apply"]): Native => ({ kind: "native", apply });
export const struct = (props: Record<string, Value> = {}, open = false): Struct => ({
  kind: "struct",
  props: new Map(Object.entries(props)),
  keys: new Map(),
  open,
});

export const optionsOf = (value: Value): Value[] => (value.kind === "choice" ? value.options : [value]);

export function originsOf(values: (Derived | undefined)[]): readonly Call[] | undefined {
  let all: readonly Call[] | undefined;
  for (const value of values) {
    const from = value?.from;
    if (!from || from === all) continue;
    const known = all;
    const added = known ? from.filter((call) => !known.includes(call)) : from;
    if (added.length > 0) all = known ? [...known, ...added] : from;
    if (all && all.length > maxOrigins)
      all = all.filter((call, i, each) => i >= each.length - (call.question ? 2 : 0.5) * maxOrigins);
  }
  return all;
}

export function either(values: Value[]): Value {
  if (values.length === 1) return values[0]!;
  const distinct = new Map<unknown, Value>();
  for (const value of values) {
    for (const option of optionsOf(value)) {
      // Unknowns that were reached the same way stand for the same thing.
      const key =
        option.kind === "literal"
          ? option.value
          : option.kind === "unknown" && !option.args
            ? `\0${option.path}\0${option.text}`
            : option;
      if (!distinct.has(key)) distinct.set(key, option);
    }
  }
  if (distinct.size > maxOptions) return unknown("", originsOf(values));
  const options = [...distinct.values()];
  if (options.length === 0) return nothing;
  const from = originsOf(values);
  if (options.length === 1 && !from) return options[0]!;
  return { kind: "choice", options, from, verdict: values.some((value) => value.verdict) };
}

/** The value, marked as depending on the sources. An object is wrapped, so that it keeps its identity. */
export function derive(value: Value, ...sources: (Derived | undefined)[]): Value {
  const verdict = value.verdict || sources.some((source) => source?.verdict);
  const from = originsOf([value, ...sources]);
  if (from === value.from && !verdict === !value.verdict) return value;
  if (value.kind === "literal" || value.kind === "unknown" || value.kind === "choice")
    return { ...value, from, verdict };
  return { kind: "choice", options: [value], from, verdict };
}

/** Applies a function to each thing that the value may be. */
export const across = (value: Value, read: (option: Value) => Value): Value =>
  value.kind === "choice" ? derive(either(value.options.map(read)), value) : read(value);

export const isNullish = (value: Value): boolean => value.kind === "literal" && value.value == null;

/** Undefined where it may be either. */
export function truthOf(value: Value): boolean | undefined {
  const truths = new Set(
    optionsOf(value).map((option) =>
      option.kind === "unknown" ? undefined : option.kind !== "literal" || Boolean(option.value),
    ),
  );
  return truths.size === 1 ? [...truths][0] : undefined;
}

export const structsOf = (value: Value): Struct[] => optionsOf(value).filter((option) => option.kind === "struct");
export const closuresOf = (value: Value): Closure[] => optionsOf(value).filter((option) => option.kind === "closure");

export const stringsOf = (value: Value): string[] =>
  optionsOf(value).flatMap((option) =>
    option.kind === "literal" && typeof option.value === "string" ? option.value : [],
  );

/** The one string that the value is. */
export const stringOf = (value: Value): string | undefined =>
  optionsOf(value).length === 1 ? stringsOf(value)[0] : undefined;

/** A value as text, with `*` for what is not known. */
export function textOf(value: Value): string {
  const [only, other] = optionsOf(value);
  if (other || !only) return "*";
  return only.kind === "literal" ? String(only.value) : (only.kind === "unknown" && only.text) || "*";
}

/** A property that the source spells out; unlike `read`, it makes no guess about an open object. */
export const stated = (value: Value, ...keys: string[]): Value =>
  keys.reduce((holder, key) => across(holder, (it) => (it.kind === "struct" && it.props.get(key)) || nothing), value);

export const isStated = (value: Value): boolean => !optionsOf(value).every(isNullish);

/** Everything that a collection may hold, and whether it may hold more. */
export function itemsOf(value: Value): { items: Value[]; open: boolean } {
  const options = optionsOf(value);
  const items = options.flatMap((option) => {
    if (option.kind === "list") return option.items;
    const entries = option.kind === "struct" && option.map ? [...option.props] : [];
    return entries.map(([key, item]) => list([literal(key), item]));
  });
  const open = options.some((option) => option.kind === "unknown" || ("open" in option && option.open));
  return { items: options.length > 1 ? [...new Set(items)] : items, open };
}

/** The value and what it holds, a few levels down. */
export function contentsOf(value: Value, depth = 3, found: Value[] = []): Value[] {
  if (found.length >= maxOptions) return found;
  found.push(value);
  if (value.kind === "choice") for (const option of value.options) contentsOf(option, depth, found);
  else if (depth > 0 && (value.kind === "struct" || value.kind === "list")) {
    for (const item of value.kind === "list" ? value.items : value.props.values()) contentsOf(item, depth - 1, found);
  }
  return found;
}
