import type { JSONSchema7 } from "json-schema";
import { asText } from "./body.ts";
import { objectOf, offeredTool } from "./offer.ts";
import { argumentsOf, type Call } from "./reply.ts";
import type { OfferedTool } from "./wire.ts";

/** A tool in a Responses request. */
export interface Declaration {
  type: string;
  name?: string;
  description?: string | null;
  parameters?: JSONSchema7 | null;
  defer_loading?: boolean;
  /** Who runs a tool search. */
  execution?: string;
  server_label?: string;
  environment?: { type: string } | null;
  /** The members of a namespace. */
  tools?: Declaration[];
}

export type Declared = Declaration & { namespace?: string };

const text: JSONSchema7 = { type: "string" };
const texts: JSONSchema7 = { type: "array", items: text, minItems: 1 };

/** Tools that the API defines and the app runs. Their arguments are fields of the call's item. */
const builtIn: Record<string, JSONSchema7> = {
  shell: objectOf({ action: objectOf({ commands: texts }) }),
  local_shell: objectOf({ action: objectOf({ type: { type: "string", enum: ["exec"] }, command: texts }) }),
  apply_patch: objectOf({
    operation: objectOf({
      type: { type: "string", enum: ["create_file", "update_file", "delete_file"] },
      path: text,
      diff: text,
    }),
  }),
};

export function withoutNamespaces(tools: Declaration[]): Declared[] {
  return tools.flatMap((tool) =>
    tool.type === "namespace" ? (tool.tools ?? []).map((member) => ({ ...member, namespace: tool.name })) : tool,
  );
}

/** Nothing for a tool that the provider runs. A free-text tool takes its text as the argument `input`. */
export function offerOf(tool: Declared): OfferedTool | undefined {
  const named = { ...tool, name: tool.name ?? tool.type };
  if (tool.type === "function") return offeredTool(named, tool.parameters);
  if (tool.type === "custom") return offeredTool(named, objectOf({ input: text }));
  const local = (tool.environment?.type ?? "local") === "local";
  return local && tool.type in builtIn ? offeredTool(named, builtIn[tool.type]) : undefined;
}

/** The fields of the output item that makes a call. */
export function callFields(call: Call, tools: Declared[]): { type: string } & Record<string, unknown> {
  const { type = "function", namespace } = tools.find((tool) => (tool.name ?? tool.type) === call.name) ?? {};
  if (type in builtIn) return { ...argumentsOf(call), type: `${type}_call` };
  return type === "custom"
    ? { type: "custom_tool_call", name: call.name, namespace, input: asText(argumentsOf(call).input) }
    : { type: "function_call", name: call.name, namespace, arguments: call.arguments };
}
