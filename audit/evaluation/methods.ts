import { runInNewContext } from "node:vm";
import type { Site } from "../source/module.ts";
import { isVerdictText } from "../vocabulary.ts";
import { answerOf, binary } from "./operators.ts";
import { elementsOf, keyOf, write } from "./properties.ts";
import type { Run } from "./run.ts";
import {
  derive,
  either,
  itemsOf,
  list,
  literal,
  native,
  nothing,
  stringOf,
  truthOf,
  unknown,
  type List,
  type Struct,
  type Value,
} from "./value.ts";

const iterators = new Set(["map", "flatMap", "forEach", "filter", "find", "findLast", "some", "every"]);
const stringMethods = new Set([
  "startsWith",
  "endsWith",
  "includes",
  "toLowerCase",
  "toUpperCase",
  "trim",
  "slice",
  "split",
  "replace",
  "replaceAll",
]);
const isFunction = (value: Value) => value.kind === "closure" || value.kind === "native";

/** The language's own methods. Undefined for any other. */
export function callMethod(run: Run, holder: Value, name: string, args: Value[], site: Site): Value | undefined {
  const [first = nothing] = args;
  if (holder.kind === "struct" && !holder.map && holder.props.has(name)) return undefined;
  // A promise is read as its result.
  if (name === "then") return run.apply(first, [holder], site);
  if (name === "finally") return holder;
  if (isFunction(holder)) {
    if (name === "bind")
      return args.length < 2
        ? holder
        : native((rest, at, later) => later.apply(holder, [...args.slice(1), ...rest], at));
    if (name === "call") return run.apply(holder, args.slice(1), site);
    return name === "apply" ? run.apply(holder, itemsOf(args[1] ?? nothing).items, site) : undefined;
  }
  if (iterators.has(name) && (holder.kind === "list" || (holder.kind === "unknown" && isFunction(first)))) {
    return iterate(run, holder, name, first, site);
  }
  if (holder.kind === "list") return listMethod(run, holder, name, args, site);
  if (holder.kind === "struct" && holder.map) return mapMethod(holder, name, args);
  if (holder.kind === "struct" && holder.pattern)
    return derive(name === "test" ? answerOf(matches(holder.pattern, stringOf(first))) : unknown(), first);
  return holder.kind === "literal" ? derive(stringMethod(holder.value, name, args), holder, ...args) : undefined;
}

/** Undefined where the text is unknown, or the user's pattern backtracks for too long. */
export function matches(pattern: RegExp, text: string | undefined): boolean | undefined {
  try {
    return text === undefined
      ? undefined
      : runInNewContext("text.search(pattern) >= 0", { pattern, text }, { timeout: 250 });
  } catch {
    return undefined;
  }
}

function stringMethod(text: unknown, name: string, args: Value[]): Value {
  const given = args.flatMap((arg) => (arg.kind === "literal" ? [arg.value] : []));
  if (typeof text !== "string" || !stringMethods.has(name) || given.length < args.length) return unknown();
  const result: string | boolean | string[] = Reflect.apply(Reflect.get(String.prototype, name), text, given);
  return Array.isArray(result) ? list(result.map((part) => literal(part))) : literal(result);
}

function iterate(run: Run, collection: Value, name: string, callback: Value, site: Site): Value {
  const elements = elementsOf(collection);
  const results = elements.map(({ value, rest }) => {
    const call = () => run.apply(callback, [value, unknown(), collection], site);
    const before = run.flow;
    const result = rest ? run.looping(collection, call) : call();
    if (rest) run.flow ??= before;
    return result;
  });
  const open = elements.some(({ rest }) => rest);
  const truths = results.map(truthOf);
  const unsure = open || truths.includes(undefined);
  const passing = elements.filter(({ rest }, i) => !rest && truths[i] !== false).map(({ value }) => value);
  const outcome = (): Value => {
    switch (name) {
      case "map":
        return list(results, open);
      case "flatMap":
        return list(
          results.flatMap((it) => (it.kind === "list" ? it.items : it)),
          open || results.some((it) => it.kind !== "struct" && itemsOf(it).open),
        );
      case "filter":
        return list(passing, unsure);
      case "some":
        return answerOf(truths.includes(true) && !open ? true : unsure ? undefined : false);
      case "every":
        return answerOf(truths.includes(false) && !open ? false : unsure ? undefined : true);
      case "forEach":
        return nothing;
      default:
        return unsure ? either([...passing, unknown()]) : (passing.at(name === "find" ? 0 : -1) ?? nothing);
    }
  };
  const result = outcome();
  if (result.kind === "list") result.from ??= collection.from;
  return derive(result, collection, ...results);
}

function listMethod(run: Run, holder: List, name: string, args: Value[], site: Site): Value {
  const [first = nothing, second = nothing] = args;
  switch (name) {
    case "includes":
    case "has": {
      const truths = holder.items.map((item) => truthOf(binary("===", item, first)));
      const verdict = holder.items.some((item) => isVerdictText(stringOf(item)));
      return derive(
        answerOf(truths.includes(true) || (holder.open || truths.includes(undefined) ? undefined : false)),
        first,
        { verdict },
      );
    }
    case "push":
    case "unshift":
    case "add":
      holder.items = [...holder.items, ...args].slice(0, 2048);
      holder.open ||= run.loops.length > 0 || args.some((arg) => arg.kind === "unknown");
      holder.from = derive(unknown(), holder, ...args).from;
      return holder;
    case "concat":
    case "flat": {
      const parts = (name === "flat" ? holder.items : [holder, ...args])
        .map((it) => (it.kind === "struct" ? list([it]) : it))
        .map(itemsOf);
      return list(
        parts.flatMap(({ items }) => items),
        holder.open || parts.some(({ open }) => open),
      );
    }
    case "at":
    case "pop":
      return holder.open || (name === "at" && first.kind !== "literal")
        ? either([...holder.items, unknown()])
        : (holder.items.at(first.kind === "literal" ? Number(first.value ?? -1) : -1) ?? nothing);
    case "reduce":
      return elementsOf(holder).reduce<Value>((sum, { value }) => run.apply(first, [sum, value], site), second);
    case "values":
    case "sort":
    case "toSorted":
    case "reverse":
    case "toReversed":
      return holder;
    case "slice":
      return list(holder.items, holder.open || args.length > 0);
    default:
      return derive(unknown(), holder);
  }
}

function mapMethod(holder: Struct, name: string, [first = nothing, second = nothing]: Value[]): Value {
  const key = keyOf(first);
  const found = key === undefined ? undefined : holder.props.get(key);
  const unsure = key === undefined || holder.open;
  if (name === "get")
    return found ?? (unsure ? either([...(key === undefined ? holder.props.values() : []), unknown()]) : nothing);
  if (name === "has") return answerOf(found ? true : unsure ? undefined : false);
  if (name === "values") return list([...holder.props.values()], holder.open);
  if (name === "keys")
    return list(
      [...holder.props.keys()].map((it) => literal(it)),
      holder.open,
    );
  if (name === "set") write(holder, key, second);
  return name === "set" || name === "entries" ? holder : unknown();
}
