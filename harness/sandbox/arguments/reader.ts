import type { JSONSchema7 } from "json-schema";
import { SetupError } from "../../setup-error.ts";
import { arrayShape, objectShape, type ReadChild } from "./containers.ts";
import { all, alternatives, commonType, type Keywords, type Schema, target } from "./keywords.ts";
import { fixedShape, numberShape, stringShape } from "./scalars.ts";
import { type Shape, typicalLength } from "./shape.ts";

/** The most subschemas read, and the most values generated, for one tool. 100 characters count as a value. */
export const MAX_SIZE = 20_000;
/** The deepest nesting that a schema may require. */
export const MAX_DEPTH = 64;
/** How deep optional parts are filled in. A schema that is too large at one depth is read again at the next. */
const FULL_DEPTHS = [12, 6, 4, 3, 2, 1, 0];
/** How often a recursive definition appears inside itself, the outermost included. */
const MAX_RECURSION = 2;

class TooLarge extends Error {}

const shapes = new WeakMap<JSONSchema7, Shape | undefined>();

/** A schema's shape, or undefined if no value satisfies it. Cached by identity, so do not mutate the schema. */
export function shapeOf(schema: JSONSchema7): Shape | undefined {
  if (shapes.has(schema)) return shapes.get(schema);
  for (const fullDepth of FULL_DEPTHS) {
    try {
      const shape = read(schema, fullDepth);
      if (shape && size(shape) > MAX_SIZE) continue;
      shapes.set(schema, shape);
      return shape;
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
    }
  }
  const fields = Object.keys(schema.properties ?? {}).slice(0, 5);
  throw new SetupError(
    `The input schema of a tool (fields: ${fields.join(", ") || "none"}) requires more than ${MAX_SIZE} values or ` +
      `${MAX_DEPTH} levels of nesting. Make its largest parts optional, or lower their minItems or minLength.`,
  );
}

function read(root: Keywords, fullDepth: number): Shape | undefined {
  let budget = MAX_SIZE;

  /** The shape of a value that satisfies all of `schemas`, below the references in `refs`. */
  function conjunction(schemas: Schema[], name: string, depth: number, refs: string[]): Shape | undefined {
    if (depth > MAX_DEPTH) throw new TooLarge();
    const lean = depth >= fullDepth;
    const parts: Keywords[] = [];
    const queue = [...schemas];
    if (--budget < 0) throw new TooLarge();
    for (let part = queue.shift(); part !== undefined; part = queue.shift()) {
      if (part === false) return undefined;
      if (part === true || part === null) continue;
      const { $ref, allOf } = part;
      if (typeof $ref === "string") {
        if (refs.filter((ref) => ref === $ref).length >= MAX_RECURSION) return undefined;
        refs = [...refs, $ref];
        queue.unshift({ ...part, $ref: undefined }, target(root, $ref));
      } else if (allOf) {
        if (--budget < 0) throw new TooLarge();
        queue.unshift({ ...part, allOf: undefined }, ...allOf);
      } else {
        const options = alternatives(part);
        if (!options) {
          parts.push(part);
          continue;
        }
        const members: Shape[] = [];
        for (const option of options) {
          const member = conjunction([...parts, ...option, ...queue], name, depth, refs);
          if (member) members.push(...(member.kind === "union" ? member.members : [member]));
          if (lean && member && !isNull(member)) break;
        }
        return union(members);
      }
    }
    const child: ReadChild = (inner, field = name) => conjunction(inner, field, depth + 1, refs);
    return plain(parts, name, child, lean);
  }

  return conjunction([root], "", 0, []);
}

function plain(parts: Keywords[], name: string, child: ReadChild, lean: boolean): Shape | undefined {
  const type = commonType(parts);
  if (!type || all(parts, "not").some((not) => not === true || (not && Object.keys(not).length === 0))) return;
  if (type === "boolean" || type === "null" || parts.some((part) => part.enum || part.const !== undefined)) {
    return fixedShape(parts, type);
  }
  if (type === "object") return objectShape(parts, child, lean);
  if (type === "array") return arrayShape(parts, child, lean);
  if (type === "number" || type === "integer") return numberShape(parts, type === "integer");
  return stringShape(parts, name);
}

const isNull = (shape: Shape): boolean => shape.kind === "fixed" && shape.values.every((value) => value === null);

/** Neighbouring constants become one enum, so that both spellings of a choice behave alike. */
function union(options: Shape[]): Shape | undefined {
  const members: Shape[] = [];
  for (const option of options.toSorted((a, b) => Number(isNull(a)) - Number(isNull(b)))) {
    const last = members.at(-1);
    if (last?.kind === "fixed" && option.kind === "fixed") {
      last.values = [...new Set([...last.values, ...option.values])];
    } else members.push(option);
  }
  return members.length > 1 ? { kind: "union", members } : members[0];
}

function size(shape: Shape): number {
  const sum = (inner: Shape[]) => inner.reduce((total, it) => total + size(it), 1);
  switch (shape.kind) {
    case "string":
      return 1 + Math.floor(shape.min / 100);
    case "array":
      return sum(shape.prefix) + (shape.rest ? size(shape.rest) * (typicalLength(shape) - shape.prefix.length) : 0);
    case "object":
      return sum(shape.fields.map((field) => field.shape));
    case "union":
      return Math.max(...shape.members.map(size));
    default:
      return 1;
  }
}
