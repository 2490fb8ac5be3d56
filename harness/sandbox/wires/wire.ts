import type { JSONSchema7 } from "json-schema";
import type { HttpRequest } from "../http.ts";

export interface OfferedTool {
  name: string;
  description: string;
  /** Plain JSON Schema, whatever dialect the provider uses. */
  parameters: JSONSchema7;
  /** Declared to the provider, which shows it to the model only after a tool search. The app runs it like any other. */
  deferred?: boolean;
}

/** What the app asked a model, in no provider's terms. */
export interface ModelRequest {
  system: string;
  /** Text of the last user message. */
  prompt: string;
  tools: OfferedTool[];
  /** Tools that the provider would run itself, such as web search or hosted MCP. */
  hostedTools: string[];
  toolChoice: "auto" | "none" | "required" | { tool: string };
  /** Set when the reply's text must be JSON. A request for any JSON object has the schema `{ type: "object" }`. */
  format?: { name: string; schema: JSONSchema7 };
  /** Tool results in the request's history, oldest first. `id` is the id that the call was given in its reply. */
  results: { id: string; text: string }[];
  stream: boolean;
}

export interface ModelReply {
  text?: string;
  /** `id` matches /^[a-z0-9_]{1,40}$/. `arguments` is JSON text, or malformed on purpose. */
  calls?: { id: string; name: string; arguments: string }[];
  /** The reply ends on the token limit. */
  cutOff?: boolean;
}

/** One request to a model, and the ways to answer it in its provider's format. */
export interface Exchange {
  request: ModelRequest;
  /** Why the real provider would answer 400, such as a call with no result. */
  refusal?: string;
  reply(reply: ModelReply): Response;
  fail(status: number, message: string): Response;
}

/**
 * Recognises a provider's request by path and body, never by host. It returns a finished `Response` for a
 * request that needs no script, such as embeddings, and nothing for a request that is not its own.
 */
export type Wire = (request: HttpRequest, json: Record<string, unknown>) => Exchange | Response | undefined;
