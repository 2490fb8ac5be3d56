import type { JSONSchema7 } from "json-schema";
import { TextResponse } from "../text-response.ts";
import { type Content, isListWith, textOf } from "./body.ts";
import { offeredTool, toolChoice } from "./offer.ts";
import { openAIFailure, openAIFormat } from "./openai.ts";
import { dataStream, ending, uniqueId } from "./reply.ts";
import { type ChatComplaints, chatRefusal, type Entry, summarise } from "./transcript.ts";
import type { ModelReply, Wire } from "./wire.ts";

interface Message {
  role: string;
  content?: Content;
  tool_calls?: { id: string }[] | null;
  tool_call_id?: string;
}

type Body = {
  model: string;
  messages: Message[];
  tools?: { type: string; function?: { name: string; description?: string; parameters?: JSONSchema7 } }[] | null;
  tool_choice?: string | { function?: { name: string }; allowed_tools?: { mode: string } } | null;
  response_format?: { type: string; json_schema?: { name?: string; schema?: JSONSchema7 } } | null;
  web_search_options?: object;
  stream?: boolean;
};

const complaints: ChatComplaints = {
  noMessage: "Invalid 'messages': empty array.",
  noResult: (id) =>
    `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: ${id}`,
  noCall: (id) => `Messages with role 'tool' must be a response to a preceding message with 'tool_calls': ${id}`,
};

/** OpenAI Chat Completions, and the providers that copy it. */
export const openAIChat: Wire = ({ url }, json) => {
  if (!url.pathname.endsWith("/chat/completions") || !isListWith(json.messages, "role")) return undefined;
  const body = json as Body;
  const transcript = body.messages.flatMap(entriesOf);
  const tools = body.tools ?? [];
  const functions = tools.map((tool) => tool.function).filter((each) => !!each);
  const choice = body.tool_choice;
  return {
    request: {
      ...summarise(transcript),
      tools: functions.map((each) => offeredTool(each, each.parameters)),
      hostedTools: [
        ...tools.filter((tool) => !tool.function).map(({ type }) => type),
        ...(body.web_search_options ? ["web_search"] : []),
      ],
      toolChoice:
        typeof choice === "string"
          ? toolChoice(choice)
          : toolChoice(choice?.allowed_tools?.mode, choice?.function?.name),
      format: openAIFormat(body.response_format?.type, body.response_format?.json_schema),
      stream: body.stream === true,
    },
    refusal: chatRefusal(body.messages, transcript, complaints),
    reply: (reply) => respond(body, reply),
    fail: openAIFailure,
  };
};

function entriesOf({ role, content, tool_calls, tool_call_id = "" }: Message): Entry[] {
  if (role === "assistant")
    return [{ kind: "turn" }, ...(tool_calls ?? []).map(({ id }): Entry => ({ kind: "call", id }))];
  if (role === "tool") return [{ kind: "result", id: tool_call_id, text: textOf(content) }];
  return [{ kind: role === "system" || role === "developer" ? "system" : "user", text: textOf(content) }];
}

function respond({ model, stream }: Body, reply: ModelReply): Response {
  const head = { id: `chatcmpl-${uniqueId()}`, created: Math.floor(Date.now() / 1000), model };
  const calls = reply.calls?.map(({ id, ...call }, index) => ({ index, id, type: "function", function: call }));
  const message = calls?.length
    ? { role: "assistant", content: reply.text ?? null, tool_calls: calls }
    : { role: "assistant", content: reply.text ?? "" };
  const finish_reason = ending(reply, { text: "stop", calls: "tool_calls", cutOff: "length" });
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  if (!stream) {
    const choices = [{ index: 0, message, logprobs: null, finish_reason }];
    return TextResponse.json({ ...head, object: "chat.completion", choices, usage });
  }
  const chunk = { ...head, object: "chat.completion.chunk" };
  return dataStream(
    [
      { ...chunk, choices: [{ index: 0, delta: message, finish_reason: null }] },
      { ...chunk, choices: [{ index: 0, delta: {}, finish_reason }], usage },
    ],
    "data: [DONE]\n\n",
  );
}
