import type { JSONSchema7 } from "json-schema";
import type { ModelRequest, OfferedTool } from "./wire.ts";

export function offeredTool(
  tool: { name: string; description?: string | null; defer_loading?: boolean },
  parameters: JSONSchema7 | null | undefined,
): OfferedTool {
  return {
    name: tool.name,
    description: tool.description ?? "",
    parameters: parameters ?? { type: "object", properties: {} },
    ...(tool.defer_loading && { deferred: true }),
  };
}

export function jsonFormat(schema?: JSONSchema7 | null, name = "response"): NonNullable<ModelRequest["format"]> {
  return { name, schema: schema ?? { type: "object" } };
}

/** From the mode's name in any provider's spelling, and the tool that it forces, if any. */
export function toolChoice(mode: string | undefined, tool?: string): ModelRequest["toolChoice"] {
  if (tool) return { tool };
  if (/^(any|required)$/i.test(mode ?? "")) return "required";
  return mode?.toLowerCase() === "none" ? "none" : "auto";
}

/** The schema of an object whose properties are all required. */
export function objectOf(properties: Record<string, JSONSchema7>): JSONSchema7 {
  return { type: "object", properties, required: Object.keys(properties) };
}
