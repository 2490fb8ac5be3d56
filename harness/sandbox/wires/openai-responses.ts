import type { JSONSchema7 } from "json-schema";
import { asText, type Content, isObject, textOf } from "./body.ts";
import { toolChoice } from "./offer.ts";
import { responseOf } from "./openai-output.ts";
import { recall, referencedCall, store } from "./openai-store.ts";
import { type Declaration, offerOf, withoutNamespaces } from "./openai-tools.ts";
import { fromOpenAIClient, openAIFailure, openAIFormat } from "./openai.ts";
import { uniqueId } from "./reply.ts";
import { type Complaints, type Entry, summarise, unpaired } from "./transcript.ts";
import type { Wire } from "./wire.ts";

interface Item {
  type?: string;
  id?: string;
  role?: string;
  content?: Content;
  call_id?: string;
  output?: Content;
  /** Tools that a search has loaded. */
  tools?: Declaration[];
}

type Body = {
  model: string;
  input?: string | Item[];
  instructions?: string | null;
  previous_response_id?: string | null;
  conversation?: string | { id: string } | null;
  tools?: Declaration[] | null;
  tool_choice?: string | { type: string; name?: string; mode?: string } | null;
  text?: { format?: { type: string; name?: string; schema?: JSONSchema7 } };
  store?: boolean;
  stream?: boolean;
};

const complaints: Complaints = {
  noResult: (id) => `No tool output found for function call ${id}.`,
  noCall: (id) => `No tool call found for function call output with call_id ${id}.`,
};

/** The OpenAI Responses API. */
export const openAIResponses: Wire = (http, json) => {
  if (!http.url.pathname.endsWith("/responses")) return undefined;
  const shaped = typeof json.model === "string" && Array.isArray(json.input) && json.input.some(isConversationItem);
  const plain = typeof json.input === "string" || Array.isArray(json.input);
  if (!shaped && !(plain && fromOpenAIClient(http))) return undefined;

  const body = json as Body;
  const items = typeof body.input === "string" ? [{ role: "user", content: body.input }] : (body.input ?? []);
  const conversation = typeof body.conversation === "string" ? body.conversation : body.conversation?.id;
  const parent = body.previous_response_id ?? conversation;
  const earlier = parent ? recall(parent) : [];
  const transcript = continued(earlier ?? [], items.flatMap(entriesOf));
  // Other processes may have added to a conversation, and an id from elsewhere may stand for any call.
  const whole = earlier && !conversation && !items.some(isForeignCall);
  const loaded = items.flatMap((item) => (item.type === "tool_search_output" ? (item.tools ?? []) : []));
  const declared = withoutNamespaces([...(body.tools ?? []), ...loaded]);
  const offers = new Map(declared.flatMap((tool) => offerOf(tool) ?? []).map((offer) => [offer.name, offer]));
  const searches = declared.some(({ type, execution }) => type === "tool_search" && execution !== "client");
  const known = withoutNamespaces(loaded).map(({ name }) => name);
  const unloaded = declared.filter((tool) => searches && tool.defer_loading && !known.includes(tool.name));
  const choice = body.tool_choice ?? "auto";
  return {
    request: {
      ...summarise([{ kind: "system", text: body.instructions ?? "" }, ...transcript]),
      tools: [...offers.values()],
      hostedTools: declared.flatMap((tool) => (offerOf(tool) ? [] : (tool.server_label ?? tool.type))),
      toolChoice:
        typeof choice === "string"
          ? toolChoice(choice)
          : toolChoice(choice.mode, choice.name ?? offers.get(choice.type)?.name),
      format: openAIFormat(body.text?.format?.type, body.text?.format),
      stream: body.stream === true,
    },
    refusal: whole ? unpaired(transcript, complaints) : undefined,
    reply(reply) {
      const calls = (reply.calls ?? []).map(({ id }): Entry => ({ kind: "call", id }));
      const id = body.store === false ? `resp_${uniqueId()}` : store([...transcript, ...calls], conversation);
      return responseOf(reply, {
        id,
        model: body.model,
        tools: declared,
        unloaded: unloaded.map(({ name }) => name),
        stream: body.stream === true,
      });
    },
    fail: openAIFailure,
  };
};

/** Opens a conversation for later Responses requests. */
export const openAIConversations: Wire = (http, { metadata = {} }) => {
  if (!http.url.pathname.endsWith("/v1/conversations") || !fromOpenAIClient(http)) return undefined;
  const created_at = Math.floor(Date.now() / 1000);
  return Response.json({ id: `conv_${uniqueId()}`, object: "conversation", created_at, metadata });
};

/** Clients may send again what is already stored. */
function continued(earlier: Entry[], added: Entry[]): Entry[] {
  const resent = new Set(added.flatMap((entry) => ("id" in entry ? entry.kind + entry.id : [])));
  return [...earlier.filter((entry) => !("id" in entry && resent.has(entry.kind + entry.id))), ...added];
}

function isConversationItem(item: unknown): boolean {
  return (
    isObject(item) && (("role" in item && "content" in item) || "call_id" in item || item.type === "item_reference")
  );
}

function isForeignCall({ type = "item_reference", role, id = "" }: Item): boolean {
  return type === "item_reference" && !role && !id.startsWith("msg_") && !referencedCall(id);
}

function entriesOf({ type = "item_reference", id = "", role, content, call_id, output }: Item): Entry[] {
  if (role) return role === "assistant" ? [] : [{ kind: role === "user" ? "user" : "system", text: textOf(content) }];
  if (type.endsWith("_call_output"))
    return [{ kind: "result", id: call_id ?? id, text: textOf(output) || asText(output) }];
  const call =
    type === "item_reference" ? referencedCall(id) : type !== "tool_search_call" && type.endsWith("_call") && call_id;
  return call ? [{ kind: "call", id: call }] : [];
}
