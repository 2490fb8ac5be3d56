import type { JSONSchema7 } from "json-schema";
import type { Observer } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";
import type { OfferedTool } from "../../harness/sandbox/wires/wire.ts";
import { type Connection, headerValue } from "./connection.ts";
import { served } from "./seams.ts";

interface Page {
  tools?: { name: string; description?: string; inputSchema: JSONSchema7 }[];
  nextCursor?: string;
}

export async function listTools(connection: Connection): Promise<OfferedTool[]> {
  const all: OfferedTool[] = [];
  let cursor: string | undefined;
  do {
    const { tools = [], nextCursor }: Page = await connection.request("tools/list", { cursor });
    all.push(
      ...tools.map(({ name, description = "", inputSchema }) => ({ name, description, parameters: inputSchema })),
    );
    cursor = nextCursor === cursor ? undefined : nextCursor;
  } while (cursor);
  return all;
}

/** Reports the tools that an `McpServer` holds but has disabled, which only its private `_registeredTools` shows. */
export function watchDisabled(observer: Observer): void {
  for (const [name, { enabled, description = "" }] of Object.entries(served(observer).server?._registeredTools ?? {})) {
    // The server refuses a disabled tool before it reads the arguments, so any will do.
    if (!enabled) observer.watch({ name, held: true, describe: async () => ({ name, description, parameters: {} }) });
  }
}

/** The arguments that a tool's schema wants repeated in HTTP headers. */
export function parameterHeaders(schema: unknown, value: unknown): Record<string, string> {
  if (!isRecord(schema) || value === undefined || value === null) return {};
  const name = schema["x-mcp-header"];
  if (typeof name === "string") return { [`mcp-param-${name}`]: headerValue(String(value)) };
  const fields = isRecord(value) ? Object.entries(schema.properties ?? {}) : [];
  return Object.assign({}, ...fields.map(([key, field]) => parameterHeaders(field, Reflect.get(value, key))));
}
