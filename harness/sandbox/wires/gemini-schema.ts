import type { JSONSchema7 } from "json-schema";
import { isObject } from "./body.ts";

/** Counts are 64-bit integers, which Google's JSON may write as strings. */
const count = /^(min|max)(Items|Length|Properties)$/;

/** Turns Gemini's OpenAPI dialect into JSON Schema. */
export function fromGeminiSchema(source: unknown): JSONSchema7 | undefined {
  if (!isObject(source)) return undefined;
  const { nullable, example, propertyOrdering: _order, ...rest } = source;
  const schema: JSONSchema7 = Object.fromEntries(
    Object.entries(rest).map(([key, value]) => [key, convert(key, value)]),
  );
  if (example !== undefined) schema.examples = [example as string];
  if (schema.format === "enum") delete schema.format;
  // Enum values are strings in this dialect, whatever the type.
  if (schema.enum && (schema.type === "integer" || schema.type === "number")) schema.enum = schema.enum.map(Number);
  if (!nullable) return schema;
  if (schema.type) schema.type = [...new Set([schema.type, "null" as const].flat())];
  if (schema.enum) schema.enum = [...new Set([...schema.enum, null])];
  if (schema.anyOf) schema.anyOf = [...schema.anyOf, { type: "null" }];
  return schema;
}

function convert(key: string, value: unknown): unknown {
  if (key === "type" && typeof value === "string") return value.toLowerCase();
  if (count.test(key)) return Number(value);
  if (key === "properties" && isObject(value))
    return Object.fromEntries(Object.entries(value).map(([name, schema]) => [name, fromGeminiSchema(schema) ?? {}]));
  if (!["items", "anyOf", "oneOf", "allOf"].includes(key)) return value;
  return Array.isArray(value) ? value.map(fromGeminiSchema) : fromGeminiSchema(value);
}
