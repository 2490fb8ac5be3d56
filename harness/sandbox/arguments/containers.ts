import { Draw } from "./draw.ts";
import { all, type Keywords, requiredBy, type Schema } from "./keywords.ts";
import { compile } from "./scalars.ts";
import { type ArrayShape, fits, isRecord, type ObjectShape, type Shape } from "./shape.ts";
import { drawString } from "./strings.ts";

/** Reads the schemas that all apply to one field or item. An item goes by its array's name. */
export type ReadChild = (schemas: Schema[], name?: string) => Shape | undefined;

/** A `lean` array has only the items that it must. */
export function arrayShape(parts: Keywords[], child: ReadChild, lean: boolean): ArrayShape | undefined {
  const layouts = parts.map((part) =>
    Array.isArray(part.items)
      ? { prefix: part.items, rest: part.additionalItems ?? true }
      : { prefix: part.prefixItems ?? [], rest: part.items ?? true },
  );
  const contains = all(parts, "contains");
  const tupleLength = Math.max(0, ...layouts.map((layout) => layout.prefix.length));
  const min = Math.max(contains.length > 0 ? 1 : 0, ...all(parts, "minItems"), ...all(parts, "minContains"));
  let max = Math.min(lean ? Math.max(min, tupleLength) : Infinity, ...all(parts, "maxItems"));
  const prefix: Shape[] = [];
  while (prefix.length < Math.min(tupleLength, max)) {
    const item = child(layouts.map((layout) => layout.prefix[prefix.length] ?? layout.rest));
    if (item) prefix.push(item);
    else max = prefix.length;
  }
  // Zod leaves a tuple open-ended in JSON Schema, yet refuses further items.
  const closed = tupleLength >= Math.max(min, 1) && layouts.every((layout) => layout.rest === true);
  const rest = max > prefix.length && !closed ? child([...layouts.map((it) => it.rest), ...contains]) : undefined;
  if (!rest) max = prefix.length;
  const unique = all(parts, "uniqueItems").includes(true);
  return min > max ? undefined : { kind: "array", prefix, rest, min, max, unique };
}

/** A `lean` object has only the fields that it must. */
export function objectShape(parts: Keywords[], child: ReadChild, lean: boolean): ObjectShape | undefined {
  const dependencies = [...all(parts, "dependentRequired"), ...all(parts, "dependencies")].flatMap(Object.values);
  const required = new Set<string>([...parts.flatMap(requiredBy), ...dependencies.filter(Array.isArray).flat()]);
  const banned = all(parts, "not").map((not) => requiredBy(not).findLast((name) => !required.has(name)));
  const declared = new Set([...all(parts, "properties").flatMap(Object.keys), ...required]);
  const least = Math.max(0, ...all(parts, "minProperties"));
  const isMap =
    !parts.some((part) => part.properties) &&
    parts.some((part) => part.patternProperties || part.propertyNames || isRecord(part.additionalProperties));
  const invented = Math.max(least, isMap ? 1 : 0) - declared.size;
  const names = new Set([...declared, ...(invented > 0 ? keys(parts, child, invented) : [])]);

  let room = Math.min(...all(parts, "maxProperties")) - required.size;
  let owed = least - required.size;
  const fields: ObjectShape["fields"] = [];
  for (const name of names) {
    const optional = !required.has(name);
    if (optional && (banned.includes(name) || room <= 0 || (lean && owed <= 0))) continue;
    const schemas = parts.flatMap((part) => schemasFor(part, name));
    const shape = child(schemas, name);
    if (!shape && !optional) return undefined;
    if (!shape) continue;
    if (optional) room--;
    // LangChain lists a field with a default as required, although the tool takes a call without it.
    const defaulted = schemas.some((schema) => isRecord(schema) && "default" in schema);
    fields.push({ name, shape, required: optional ? owed-- > 0 : !defaulted });
  }
  return { kind: "object", fields };
}

/** `additionalProperties: false` is passed over: zod puts it on both sides of an intersection that it accepts. */
function schemasFor(part: Keywords, name: string): Schema[] {
  const schemas = Object.entries(part.patternProperties ?? {})
    .filter(([pattern]) => compile(pattern).some((it) => it.test(name)))
    .map(([, schema]) => schema);
  if (part.properties && Object.hasOwn(part.properties, name)) schemas.push(part.properties[name]!);
  return schemas.length === 0 && part.additionalProperties ? [part.additionalProperties] : schemas;
}

/** Keys for a record. They are the same in every call, so that a field's path is too. */
function keys(parts: Keywords[], child: ReadChild, count: number): string[] {
  const pattern = all(parts, "patternProperties").flatMap(Object.keys)[0];
  const read = () => child([...all(parts, "propertyNames"), { type: "string", pattern }], "");
  const draw = new Draw(Draw.SPARE);
  const found: string[] = [];
  // Reading anew for each key charges it to the reader's budget.
  for (let shape = read(); found.length < count; shape = read()) {
    if (shape?.kind === "union") shape = shape.members[0];
    if (shape?.kind === "fixed") return shape.values.slice(0, count).map(String);
    if (shape?.kind !== "string") break;
    const plain = `key${found.length + 1}`;
    found.push(!shape.format && fits(shape, plain) ? plain : drawString(shape, draw));
  }
  return found;
}
