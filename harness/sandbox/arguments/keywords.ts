import type { JSONSchema7 } from "json-schema";
import { isRecord } from "./shape.ts";

/** Draft 7, with the forms of draft 4, 2020-12 and OpenAPI that tools also arrive in. */
export interface Keywords extends Omit<JSONSchema7, "exclusiveMinimum" | "exclusiveMaximum"> {
  exclusiveMinimum?: number | boolean;
  exclusiveMaximum?: number | boolean;
  prefixItems?: Schema[];
  dependentRequired?: Record<string, string[]>;
  minContains?: number;
  nullable?: boolean;
}

export type Schema = Keywords | boolean;

/** Every value that a list of schemas gives one keyword. */
export function all<K extends keyof Keywords>(parts: Keywords[], keyword: K): NonNullable<Keywords[K]>[] {
  return parts.map((part) => part[keyword]).filter((value) => value != null);
}

/** A part's `required`. Draft 3 put a boolean there, on the property itself. */
export const requiredBy = (part: Schema): string[] =>
  typeof part === "object" && Array.isArray(part.required) ? part.required : [];

/** What a `$ref` names inside its own document. Anything else is unknown, and so allows any value. */
export function target(root: Keywords, ref: string): Schema {
  const [base, pointer = ""] = ref.split("#");
  if ((base && base !== root.$id) || (pointer && !pointer.startsWith("/"))) {
    const named = Object.values({ ...root.definitions, ...root.$defs });
    return named.find((it) => isRecord(it) && (it.$id === ref || it.$anchor === pointer)) ?? true;
  }
  let found: unknown = root;
  for (const part of pointer.split("/").slice(1)) {
    const key = new URLSearchParams(`k=${part.replace(/[+&]/g, encodeURIComponent)}`).get("k")!;
    found = (found as Record<string, unknown> | undefined)?.[key.replaceAll("~1", "/").replaceAll("~0", "~")];
  }
  return (found as Schema | undefined) ?? true;
}

/** Splits a schema's first either-or keyword into alternatives, each a list of schemas that must all hold. */
export function alternatives(part: Keywords): Schema[][] | undefined {
  if (part.nullable) return [[{ ...part, nullable: false }], [{ type: "null" }]];
  if (Array.isArray(part.type)) return part.type.map((type) => [{ ...part, type }]);
  if (part.anyOf) return part.anyOf.map((member) => [{ ...part, anyOf: undefined }, member]);
  if (part.oneOf) {
    const wanted = [...new Set(part.oneOf.flatMap(requiredBy))];
    return part.oneOf.map((member) => {
      // Filling in an optional field that another member requires would match that member too.
      const others = wanted.filter((name) => !requiredBy(member).includes(name) && !declares(member, name));
      return [{ ...part, oneOf: undefined }, member, ...others.map((name) => ({ not: { required: [name] } }))];
    });
  }
  if (isRecord(part.if)) {
    const rest = { ...part, if: undefined };
    const tested = Object.entries(part.if.properties ?? {});
    const required = tested.map(([name]) => name);
    const otherwise = tested.map(([name, not]) => [
      rest,
      { required: [name], properties: { [name]: { not } } },
      part.else ?? true,
    ]);
    return [[rest, part.if, { required }, part.then ?? true], ...otherwise];
  }
  return undefined;
}

const declares = (member: Schema, name: string): boolean =>
  typeof member === "object" && (member.$ref !== undefined || Object.hasOwn(member.properties ?? {}, name));

const IMPLIED_TYPES = {
  object: ["properties", "additionalProperties", "patternProperties"],
  array: ["items", "prefixItems", "minItems"],
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
};

/** The type that all parts allow, or undefined if they disagree. With nothing to go by it is a string. */
export function commonType(parts: Keywords[]): string | undefined {
  const types = new Set(all(parts, "type").map((type) => String(type).toLowerCase()));
  if (types.has("integer")) types.delete("number");
  if (types.size > 0) return types.size === 1 ? [...types][0] : undefined;
  const implied = Object.entries(IMPLIED_TYPES).find(([, keys]) => parts.some((part) => keys.some((k) => k in part)));
  return implied?.[0] ?? (parts.some((part) => !part.not && requiredBy(part).length > 0) ? "object" : "string");
}
