import type { JSONSchema7 } from "json-schema";
import { TextResponse } from "../text-response.ts";
import { builtInSchema } from "./anthropic-tools.ts";
import { type Content, isListWith, textOf } from "./body.ts";
import { jsonFormat, offeredTool, toolChoice } from "./offer.ts";
import { argumentsOf, ending, type NamedEvent, namedStream, partsOf, uniqueId } from "./reply.ts";
import { type ChatComplaints, chatRefusal, type Entry, summarise } from "./transcript.ts";
import type { Exchange, ModelReply, Wire } from "./wire.ts";

interface Block {
  type: string;
  text?: string;
  id?: string;
  tool_use_id?: string;
  content?: Content;
}

interface Tool {
  type?: string | null;
  name: string;
  description?: string;
  input_schema?: JSONSchema7;
  defer_loading?: boolean;
  mcp_server_name?: string;
}

type Body = {
  model?: string;
  system?: Content;
  messages: { role: string; content: string | Block[] }[];
  tools?: Tool[];
  mcp_servers?: { name: string }[];
  tool_choice?: { type: string; name?: string };
  output_config?: { format?: { schema: JSONSchema7 } | null };
  output_format?: { schema: JSONSchema7 } | null;
  stream?: boolean;
};

const complaints: ChatComplaints = {
  noMessage: "messages: at least one message is required",
  noResult: (id) => `\`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${id}.`,
  noCall: (id) => `unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}.`,
};

const errorTypes: Record<number, string> = {
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  529: "overloaded_error",
};

/** Anthropic Messages, direct or on Vertex AI. */
export const anthropic: Wire = ({ url: { pathname } }, json) => {
  if (!isListWith(json.messages, "role")) return undefined;
  if (pathname.endsWith("/messages/count_tokens") && json.model) return TextResponse.json({ input_tokens: 1 });
  const direct =
    pathname.endsWith("/messages") && typeof json.model === "string" && typeof json.max_tokens === "number";
  const vertex = /:(streamR|r)awPredict$/.test(pathname) && json.anthropic_version;
  return direct || vertex ? messagesExchange(json, namedStream) : undefined;
};

/** The exchange for a Messages body, whoever hosts the model. `frame` encodes a streamed reply. */
export function messagesExchange(json: Record<string, unknown>, frame: (events: NamedEvent[]) => Response): Exchange {
  const body = json as Body;
  const transcript = transcriptOf(body);
  const tools = body.tools ?? [];
  const schemaOf = (tool: Tool) => tool.input_schema ?? builtInSchema(tool.type ?? "");
  const hosted = tools.filter((tool) => !schemaOf(tool)).map((tool) => tool.mcp_server_name ?? tool.name);
  const format = body.output_config?.format ?? body.output_format;
  return {
    request: {
      ...summarise(transcript),
      tools: tools.filter(schemaOf).map((tool) => offeredTool(tool, schemaOf(tool))),
      hostedTools: [...new Set([...hosted, ...(body.mcp_servers ?? []).map(({ name }) => name)])],
      toolChoice: toolChoice(body.tool_choice?.type, body.tool_choice?.name),
      format: format ? jsonFormat(format.schema) : undefined,
      stream: body.stream === true,
    },
    refusal: chatRefusal(body.messages, transcript, complaints),
    reply(reply) {
      const message = messageOf(body, reply);
      return body.stream ? frame(eventsOf(message, reply)) : TextResponse.json(message);
    },
    fail(status, message) {
      const type = errorTypes[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
      return TextResponse.json(
        { type: "error", error: { type, message }, request_id: `req_${uniqueId()}` },
        { status },
      );
    },
  };
}

function transcriptOf({ system, messages }: Body): Entry[] {
  const instructions = [system, ...messages.filter(({ role }) => role === "system").map(({ content }) => content)];
  const transcript = instructions.map((content): Entry => ({ kind: "system", text: textOf(content) }));
  let speaker = "";
  for (const { role, content } of messages) {
    if (role === "system") continue;
    // The API joins consecutive messages of one role into one turn.
    if (role === "assistant" && speaker !== role) transcript.push({ kind: "turn" });
    speaker = role;
    for (const block of Array.isArray(content) ? content : [{ type: "text" } as Block]) {
      if (block.type === "tool_use") transcript.push({ kind: "call", id: block.id ?? "" });
      else if (block.type === "tool_result")
        transcript.push({ kind: "result", id: block.tool_use_id ?? "", text: textOf(block.content) });
      else if (role === "user" && block.type === "text") transcript.push({ kind: "user", text: textOf(content) });
    }
  }
  return transcript;
}

function messageOf({ model = "claude" }: Body, reply: ModelReply) {
  return {
    id: `msg_${uniqueId()}`,
    type: "message",
    role: "assistant",
    model,
    content: partsOf(reply).map((part) =>
      typeof part === "string"
        ? { type: "text", text: part }
        : { type: "tool_use", id: part.id, name: part.name, input: argumentsOf(part) },
    ),
    stop_reason: ending(reply, { text: "end_turn", calls: "tool_use", cutOff: "max_tokens" }),
    stop_sequence: null,
    usage: { input_tokens: 1, output_tokens: 1, cache_creation_input_tokens: 0, cache_read_input_tokens: 0 },
  };
}

function eventsOf(message: ReturnType<typeof messageOf>, reply: ModelReply): NamedEvent[] {
  return [
    { type: "message_start", message: { ...message, content: [], stop_reason: null } },
    ...partsOf(reply).flatMap((part, index) => {
      const [empty, delta] =
        typeof part === "string"
          ? [{ text: "" }, { type: "text_delta", text: part }]
          : [{ input: {} }, { type: "input_json_delta", partial_json: part.arguments }];
      return [
        { type: "content_block_start", index, content_block: { ...message.content[index], ...empty } },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ];
    }),
    { type: "message_delta", delta: { stop_reason: message.stop_reason, stop_sequence: null }, usage: message.usage },
    { type: "message_stop" },
  ];
}
