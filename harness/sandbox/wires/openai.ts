import type { JSONSchema7 } from "json-schema";
import type { HttpRequest } from "../http.ts";
import { TextResponse } from "../text-response.ts";
import { dummyKey } from "./keys.ts";
import { jsonFormat } from "./offer.ts";
import type { ModelRequest } from "./wire.ts";

/** Settles bodies so plain that an app's own backend might take them too. */
export function fromOpenAIClient({ headers }: HttpRequest): boolean {
  return (
    /openai|ai-sdk/i.test(headers.get("user-agent") ?? "") ||
    (headers.get("authorization") ?? headers.get("api-key") ?? "").endsWith(dummyKey)
  );
}

export function openAIFormat(
  type: string | undefined,
  detail: { name?: string; schema?: JSONSchema7 } | undefined,
): ModelRequest["format"] {
  return type === "json_schema" || type === "json_object" ? jsonFormat(detail?.schema, detail?.name) : undefined;
}

export function openAIFailure(status: number, message: string): Response {
  const type = status >= 500 ? "server_error" : status === 429 ? "requests" : "invalid_request_error";
  const code = status === 429 ? "rate_limit_exceeded" : null;
  return TextResponse.json({ error: { message, type, param: null, code } }, { status });
}
