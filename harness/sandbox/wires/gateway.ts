import type { JSONSchema7 } from "json-schema";
import { TextResponse } from "../text-response.ts";
import { asText, isListWith, textOf } from "./body.ts";
import { jsonFormat, offeredTool, toolChoice } from "./offer.ts";
import { dataStream, ending, partsOf, uniqueId } from "./reply.ts";
import { type Complaints, type Entry, summarise, unpaired } from "./transcript.ts";
import type { ModelReply, Wire } from "./wire.ts";

interface Part {
  type: string;
  text?: string;
  toolCallId: string;
  providerExecuted?: boolean;
  output?: { type: string; value?: unknown; reason?: string };
}

interface Tool {
  type: string;
  name: string;
  id?: string;
  description?: string;
  inputSchema?: JSONSchema7;
  providerOptions?: Record<string, { deferLoading?: boolean }>;
}

type Body = {
  prompt: { role: string; content: string | Part[] }[];
  tools?: Tool[];
  toolChoice?: { type: string; toolName?: string };
  responseFormat?: { type: string; name?: string; schema?: JSONSchema7 };
};

const complaints: Complaints = {
  noResult: (id) => `No tool result found for tool call ${id}.`,
  noCall: (id) => `No tool call found for tool result ${id}.`,
};

const errorTypes: Record<number, string> = {
  401: "authentication_error",
  403: "forbidden",
  404: "model_not_found",
  429: "rate_limit_exceeded",
};

/** Vercel AI Gateway, which carries the AI SDK's own model interface: version 3 for `ai` 6, and 4 for `ai` 7. */
export const gateway: Wire = ({ url, headers }, json) => {
  if (!url.pathname.endsWith("/language-model") || !isListWith(json.prompt, "role")) return undefined;
  const { prompt, tools = [], toolChoice: choice, responseFormat: format } = json as Body;
  const transcript = transcriptOf(prompt);
  const stream = headers.get("ai-language-model-streaming") === "true";
  return {
    request: {
      ...summarise(transcript),
      tools: tools.flatMap((tool) => (tool.type === "function" ? offerOf(tool) : [])),
      hostedTools: tools.flatMap((tool) => (tool.type === "function" ? [] : tool.name)),
      toolChoice: toolChoice(choice?.type, choice?.toolName),
      format: format?.type === "json" ? jsonFormat(format.schema, format.name) : undefined,
      stream,
    },
    // Any provider may be behind the gateway, so only what all of them refuse is refused.
    refusal: unpaired(transcript, complaints),
    reply: (reply) => respond(reply, stream),
    fail(status, message) {
      const type = errorTypes[status] ?? (status >= 500 ? "internal_server_error" : "invalid_request_error");
      return TextResponse.json({ error: { message, type } }, { status });
    },
  };
};

function offerOf(tool: Tool) {
  const defer_loading = Object.values(tool.providerOptions ?? {}).some((options) => options.deferLoading);
  return offeredTool({ ...tool, defer_loading }, tool.inputSchema);
}

function transcriptOf(prompt: Body["prompt"]): Entry[] {
  const hosted = new Set<string>();
  return prompt.flatMap(({ role, content }): Entry[] => {
    if (role === "system" || role === "user") return [{ kind: role, text: textOf(content) }];
    return (Array.isArray(content) ? content : []).flatMap(
      ({ type, toolCallId: id, providerExecuted, output }): Entry[] => {
        if (providerExecuted) hosted.add(id);
        if (hosted.has(id)) return [];
        if (type === "tool-call") return [{ kind: "call", id }];
        return type === "tool-result" && role === "tool" ? [{ kind: "result", id, text: resultText(output) }] : [];
      },
    );
  });
}

function resultText(output: Part["output"]): string {
  if (output?.type === "execution-denied") return output.reason ?? "Tool call execution denied.";
  return output?.type === "content" ? textOf(output.value as Part[]) : asText(output?.value);
}

function respond(reply: ModelReply, stream: boolean): Response {
  const unified = ending(reply, { text: "stop", calls: "tool-calls", cutOff: "length" });
  const end = {
    finishReason: { unified, raw: unified },
    usage: {
      inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 1, text: 1, reasoning: 0 },
    },
  };
  const content = partsOf(reply).map((part) =>
    typeof part === "string"
      ? { type: "text", text: part }
      : { type: "tool-call", toolCallId: part.id, toolName: part.name, input: part.arguments },
  );
  if (!stream) return TextResponse.json({ content, ...end, warnings: [] });
  const id = uniqueId();
  return dataStream([
    { type: "stream-start", warnings: [] },
    { type: "response-metadata", id },
    ...content.flatMap((part): object[] =>
      part.type === "text"
        ? [
            { type: "text-start", id },
            { type: "text-delta", id, delta: part.text },
            { type: "text-end", id },
          ]
        : [
            { type: "tool-input-start", id: part.toolCallId, toolName: part.toolName },
            { type: "tool-input-delta", id: part.toolCallId, delta: part.input },
            { type: "tool-input-end", id: part.toolCallId },
            part,
          ],
    ),
    { type: "finish", ...end },
  ]);
}
