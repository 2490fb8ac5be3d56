import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Site } from "../source/module.ts";
import { answerOf, binary } from "./operators.ts";
import { keyOf, read, spreadInto } from "./properties.ts";
import type { Run } from "./run.ts";
import {
  across,
  derive,
  isStated,
  itemsOf,
  list,
  literal,
  nothing,
  optionsOf,
  stringOf,
  struct,
  structsOf,
  textOf,
  truthOf,
  unknown,
  type Struct,
  type Unknown,
  type Value,
} from "./value.ts";

function entriesOf(value: Value, pick: (key: Value, item: Value) => Value): Value {
  const whole = struct();
  spreadInto(whole, value);
  return derive(
    list(
      [...whole.props].map(([key, item]) => pick(literal(key, whole.keys.get(key)), item)),
      whole.open,
    ),
    value,
  );
}

export const keysOf = (value: Value): Value => entriesOf(value, (key) => key);

function fromEntries(run: Run, entries: Value): Struct {
  const { items, open } = itemsOf(entries);
  const made = struct({}, open);
  for (const entry of items) {
    const name = read(entry, "0");
    const key = keyOf(name);
    if (key === undefined) made.open = true;
    else made.props.set(key, read(entry, "1"));
    if (key !== undefined) run.host.named(read(entry, "1"), key);
    if (key !== undefined && name.kind === "literal" && name.site) made.keys.set(key, name.site);
  }
  return made;
}

function fromJson(data: unknown, site: Site | undefined): Value {
  if (Array.isArray(data)) return list(data.map((item) => fromJson(item, site)));
  if (typeof data !== "object" || data === null) return literal(data as string, site);
  return struct(Object.fromEntries(Object.entries(data).map(([key, item]) => [key, fromJson(item, site)])));
}

function parseJson(run: Run, text: Value): Value {
  try {
    if (text.kind === "literal") return fromJson(JSON.parse(String(text.value)), text.site);
    const [path = nothing] = (text.kind === "unknown" && /readFile(Sync)?\(\)$/.test(text.path) && text.args) || [];
    const name = stringOf(path) ?? "";
    const file = name.startsWith("file:") ? fileURLToPath(name) : name;
    return (isAbsolute(file) && file.endsWith(".json") && run.host.defaultExport(file)) || unknown("", text.from);
  } catch {
    return unknown();
  }
}

/** The language's own functions, and Node's that name a file. Undefined for any other. */
export function callGlobal(run: Run, callee: Unknown, args: Value[], site: Site): Value | undefined {
  const [first = nothing, second = nothing] = args;
  const name = callee.package ? `${callee.package.replace("node:", "")}:${callee.path}` : callee.path;
  switch (name) {
    case "Object.keys":
      return keysOf(first);
    case "Object.values":
      return entriesOf(first, (_, item) => item);
    case "Object.entries":
      return entriesOf(first, (key, item) => list([key, item]));
    case "Object.fromEntries":
      return fromEntries(run, first);
    case "Object.hasOwn":
      return binary("in", second, first);
    case "Object.assign":
      for (const target of structsOf(first)) for (const source of args.slice(1)) spreadInto(target, source);
      return first;
    case "Object.freeze":
    case "Promise.resolve":
    case "Promise.all":
    case "structuredClone":
    case "react:useCallback":
    case "react:React.useCallback":
      return first;
    case "Promise.reject":
      run.leave("throw", first);
      return nothing;
    case "Array.from":
    case "Set": {
      // A collection that starts empty is there to be filled, at any time.
      const { items, open } = itemsOf(first);
      return isStated(second) ? undefined : derive(list([...items], open || items.length === 0), first);
    }
    case "Map": {
      const made = fromEntries(run, first);
      return Object.assign(made, { map: true, open: made.open || made.props.size === 0 });
    }
    case "Array.isArray":
      return across(first, (it) => derive(answerOf(it.kind === "unknown" ? undefined : it.kind === "list"), it));
    case "Boolean":
      return derive(answerOf(truthOf(first)), first);
    case "JSON.parse":
      return across(first, (text) => parseJson(run, text));
    case "URL": {
      const [path, base] = [stringOf(first), stringOf(second)];
      if (path !== undefined && base?.startsWith("file:")) return literal(URL.parse(path, base)?.href, site);
      return { ...unknown("URL()", first.from), text: textOf(first) };
    }
    case "url:fileURLToPath":
      return stringOf(first)?.startsWith("file:///") ? literal(fileURLToPath(stringOf(first)!)) : unknown();
    case "path:dirname":
    case "path:join":
    case "path:resolve": {
      const parts = args.flatMap((arg) => stringOf(arg) ?? []);
      if (parts.length < args.length || optionsOf(first).length !== 1) return unknown();
      return literal(name === "path:dirname" ? dirname(parts[0] ?? "") : join(...parts));
    }
    default:
      return undefined;
  }
}
