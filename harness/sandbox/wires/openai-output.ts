import { TextResponse } from "../text-response.ts";
import { callItemId } from "./openai-store.ts";
import { callFields, type Declared } from "./openai-tools.ts";
import { type Call, type NamedEvent, namedStream, partsOf, uniqueId } from "./reply.ts";
import type { ModelReply } from "./wire.ts";

/** An output item: whole, as it is first announced, and the events that fill it in. */
interface Output {
  item: { id: string } & Record<string, unknown>;
  empty: object;
  events: NamedEvent[];
}

interface Setting {
  id: string;
  model: string;
  tools: Declared[];
  /** The names of the deferred tools that the provider's own search would have to load first. */
  unloaded: (string | undefined)[];
  stream: boolean;
}

const usage = {
  input_tokens: 1,
  input_tokens_details: { cached_tokens: 0 },
  output_tokens: 1,
  output_tokens_details: { reasoning_tokens: 0 },
  total_tokens: 2,
};

/** A reply in the Responses API's format. */
export function responseOf(reply: ModelReply, { id, model, tools, unloaded, stream }: Setting): Response {
  const outputs = [
    ...search(tools.filter(({ name }) => unloaded.includes(name) && reply.calls?.some((each) => each.name === name))),
    ...partsOf(reply).map((part) => (typeof part === "string" ? message(part) : call(part, tools))),
  ];
  const head = { id, object: "response", created_at: Math.floor(Date.now() / 1000), model, error: null };
  const response = {
    ...head,
    status: reply.cutOff ? "incomplete" : "completed",
    incomplete_details: reply.cutOff ? { reason: "max_output_tokens" } : null,
    output: outputs.map(({ item }) => item),
    usage,
  };
  if (!stream) return TextResponse.json(response);
  const events = [
    { type: "response.created", response: { ...head, status: "in_progress", output: [] } },
    ...outputs.flatMap(({ item, empty, events }, output_index) => [
      { type: "response.output_item.added", output_index, item: { ...item, ...empty, status: "in_progress" } },
      ...events.map((event) => ({ ...event, item_id: item.id, output_index })),
      { type: "response.output_item.done", output_index, item },
    ]),
    { type: `response.${response.status}`, response },
  ];
  return namedStream(events.map((event, sequence_number) => ({ ...event, sequence_number })));
}

/** The hosted search by which the provider loads deferred tools, in the same reply that calls them. */
function search(found: Declared[]): Output[] {
  if (found.length === 0) return [];
  const tools = found.map(({ namespace, ...tool }) =>
    namespace ? { type: "namespace", name: namespace, description: "", tools: [tool] } : tool,
  );
  const hosted = { execution: "server", call_id: null, status: "completed" };
  const paths = found.map(({ namespace, name }) => namespace ?? name);
  return [
    { ...hosted, type: "tool_search_call", id: `tsc_${uniqueId()}`, arguments: { paths } },
    { ...hosted, type: "tool_search_output", id: `tso_${uniqueId()}`, tools },
  ].map((item) => ({ item, empty: {}, events: [] }));
}

function message(text: string): Output {
  const part = { type: "output_text", text, annotations: [] };
  return {
    item: { type: "message", id: `msg_${uniqueId()}`, role: "assistant", status: "completed", content: [part] },
    empty: { content: [] },
    events: [
      { type: "response.content_part.added", content_index: 0, part: { ...part, text: "" } },
      { type: "response.output_text.delta", content_index: 0, delta: text },
      { type: "response.output_text.done", content_index: 0, text },
      { type: "response.content_part.done", content_index: 0, part },
    ],
  };
}

const streamedField: Record<string, string> = { function_call: "arguments", custom_tool_call: "input" };

function call(part: Call, tools: Declared[]): Output {
  const fields = callFields(part, tools);
  const item = { ...fields, id: callItemId(part.id), call_id: part.id, status: "completed" };
  const field = streamedField[fields.type];
  if (!field) return { item, empty: {}, events: [] };
  return {
    item,
    empty: { [field]: "" },
    events: [
      { type: `response.${fields.type}_${field}.delta`, delta: fields[field] },
      { type: `response.${fields.type}_${field}.done`, name: part.name, [field]: fields[field] },
    ],
  };
}
