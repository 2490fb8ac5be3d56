import type { JSONSchema7 } from "json-schema";
import { messagesExchange } from "./anthropic.ts";
import { asText, isListWith, parseObject, textOf } from "./body.ts";
import { eventStream } from "./event-stream.ts";
import { jsonFormat, offeredTool, toolChoice } from "./offer.ts";
import { argumentsOf, ending, type NamedEvent, partsOf, uniqueId } from "./reply.ts";
import { type ChatComplaints, chatRefusal, type Entry, summarise, userMessage } from "./transcript.ts";
import type { Exchange, ModelReply, ModelRequest, Wire } from "./wire.ts";

interface Block {
  text?: string;
  toolUse?: { toolUseId: string };
  toolResult?: { toolUseId: string; content?: { text?: string; json?: unknown }[] };
}

type Body = {
  system?: Block[];
  messages: { role: string; content: Block[] }[];
  toolConfig?: {
    tools?: {
      toolSpec?: { name: string; description?: string; inputSchema?: { json?: JSONSchema7 } };
      systemTool?: { name: string };
    }[];
    toolChoice?: { tool?: { name: string } };
  };
  outputConfig?: { textFormat?: { structure?: { jsonSchema?: { name?: string; schema: string } } } };
  /** Passed on to the model in its maker's terms. */
  additionalModelRequestFields?: {
    tool_choice?: { type: string; name?: string };
    output_config?: { format?: { schema: JSONSchema7 } };
  };
};

const complaints: ChatComplaints = {
  noMessage: "A conversation must start with a user message.",
  noResult: (id) => `Expected toolResult blocks for the following Ids: ${id}`,
  noCall: (id) => `The number of toolResult blocks exceeds the number of toolUse blocks of previous turn: ${id}`,
};

const exceptions: Record<number, string> = {
  403: "AccessDeniedException",
  404: "ResourceNotFoundException",
  408: "ModelTimeoutException",
  429: "ThrottlingException",
  503: "ServiceUnavailableException",
};

/** Amazon Bedrock: Converse, and InvokeModel with an Anthropic body. */
export const bedrock: Wire = ({ url }, json) => {
  const [, operation, stream] =
    /\/model\/.+\/(converse|invoke)(-stream|-with-response-stream)?$/.exec(url.pathname) ?? [];
  if (!operation || !isListWith(json.messages, "role")) return undefined;
  if (operation === "converse") return converse(json as Body, Boolean(stream));
  if (!json.anthropic_version) return undefined;
  return { ...messagesExchange({ ...json, stream: Boolean(stream) }, chunkStream), fail };
};

function converse(body: Body, stream: boolean): Exchange {
  const transcript: Entry[] = [{ kind: "system", text: textOf(body.system) }, ...body.messages.flatMap(entriesOf)];
  return {
    request: { ...summarise(transcript), ...offerOf(body), stream },
    refusal: chatRefusal(body.messages, transcript, complaints),
    reply(reply) {
      const response = respond(reply, stream);
      // Clients take the message's id from this header.
      response.headers.set("x-amzn-requestid", uniqueId());
      return response;
    },
    fail,
  };
}

function offerOf({
  toolConfig: { tools = [], toolChoice: choice = {} } = {},
  outputConfig,
  additionalModelRequestFields: { tool_choice, output_config } = {},
}: Body): Pick<ModelRequest, "tools" | "hostedTools" | "toolChoice" | "format"> {
  const native = outputConfig?.textFormat?.structure?.jsonSchema;
  const schema = native ? parseObject(native.schema) : output_config?.format?.schema;
  return {
    tools: tools.flatMap(({ toolSpec }) => (toolSpec ? offeredTool(toolSpec, toolSpec.inputSchema?.json) : [])),
    hostedTools: tools.flatMap(({ systemTool }) => systemTool?.name ?? []),
    toolChoice: toolChoice(tool_choice?.type ?? Object.keys(choice)[0], tool_choice?.name ?? choice.tool?.name),
    format: schema && jsonFormat(schema, native?.name),
  };
}

function entriesOf({ role, content }: Body["messages"][number], index: number, all: Body["messages"]): Entry[] {
  if (role === "assistant") {
    const calls = content.flatMap(({ toolUse }): Entry[] => (toolUse ? [{ kind: "call", id: toolUse.toolUseId }] : []));
    return all[index - 1]?.role === role ? calls : [{ kind: "turn" }, ...calls];
  }
  const results = content.flatMap(({ toolResult }): Entry[] => {
    if (!toolResult) return [];
    const text = (toolResult.content ?? []).map((part) => part.text ?? asText(part.json)).join("\n");
    return [{ kind: "result", id: toolResult.toolUseId, text }];
  });
  return userMessage(results, textOf(content));
}

function respond(reply: ModelReply, stream: boolean): Response {
  const stopReason = ending(reply, { text: "end_turn", calls: "tool_use", cutOff: "max_tokens" });
  const metadata = { usage: { inputTokens: 1, outputTokens: 1, totalTokens: 2 }, metrics: { latencyMs: 1 } };
  if (!stream) {
    const content = partsOf(reply).map((part) =>
      typeof part === "string"
        ? { text: part }
        : { toolUse: { toolUseId: part.id, name: part.name, input: argumentsOf(part) } },
    );
    return Response.json({ output: { message: { role: "assistant", content } }, stopReason, ...metadata });
  }
  const events: [string, object][] = [["messageStart", { role: "assistant" }]];
  for (const [contentBlockIndex, part] of partsOf(reply).entries()) {
    if (typeof part === "string") events.push(["contentBlockDelta", { contentBlockIndex, delta: { text: part } }]);
    else
      events.push(
        ["contentBlockStart", { contentBlockIndex, start: { toolUse: { toolUseId: part.id, name: part.name } } }],
        ["contentBlockDelta", { contentBlockIndex, delta: { toolUse: { input: part.arguments } } }],
      );
    events.push(["contentBlockStop", { contentBlockIndex }]);
  }
  return eventStream([...events, ["messageStop", { stopReason }], ["metadata", metadata]]);
}

function chunkStream(events: NamedEvent[]): Response {
  return eventStream(
    events.map((event) => ["chunk", { bytes: Buffer.from(JSON.stringify(event)).toString("base64") }]),
  );
}

function fail(status: number, message: string): Response {
  const type = exceptions[status] ?? (status >= 500 ? "InternalServerException" : "ValidationException");
  return Response.json({ message }, { status, headers: { "x-amzn-errortype": type } });
}
