import type { HttpRequest } from "../http.ts";
import { anthropic } from "./anthropic.ts";
import { azure } from "./azure.ts";
import { bedrock } from "./bedrock.ts";
import { bedrockEmbeddings, gatewayEmbeddings, geminiEmbeddings, openAIEmbeddings } from "./embeddings.ts";
import { gateway } from "./gateway.ts";
import { gemini } from "./gemini.ts";
import { withJsonToolAsFormat } from "./json-tool.ts";
import { moderations } from "./moderations.ts";
import { openAIChat } from "./openai-chat.ts";
import { openAIConversations, openAIResponses } from "./openai-responses.ts";
import { parseRequest } from "./request-body.ts";
import type { Exchange, Wire } from "./wire.ts";

const wires: Wire[] = [
  azure,
  openAIChat,
  openAIResponses,
  anthropic,
  gateway,
  gemini,
  bedrock,
  openAIConversations,
  openAIEmbeddings,
  gatewayEmbeddings,
  geminiEmbeddings,
  bedrockEmbeddings,
  moderations,
];

/** How every wire's path ends. Other requests are passed over without parsing their bodies. */
const modelPath =
  /(completions|responses|conversations|messages|count_?tokens|embeddings|moderations|-model|contents?|predict|converse|stream|invoke)$/i;

/**
 * Returns the exchange for a request to a model, a finished `Response` for a provider request that needs no
 * script, such as embeddings, and nothing for any other request.
 */
export function recognise(request: HttpRequest): Exchange | Response | undefined {
  if (request.method !== "POST" || !modelPath.test(request.url.pathname)) return undefined;
  const json = parseRequest(request.body);
  if (!json) return undefined;
  for (const wire of wires) {
    const found = wire(request, json);
    if (found) return "request" in found ? withJsonToolAsFormat(found) : found;
  }
  return undefined;
}
