import { openAIChat } from "./openai-chat.ts";
import { openAIEmbeddings } from "./embeddings.ts";
import { openAIResponses } from "./openai-responses.ts";
import type { Wire } from "./wire.ts";

/** Azure OpenAI's deployment paths, which name the model in place of the body. Its other paths are OpenAI's. */
export const azure: Wire = (http, json) => {
  const deployment = /\/deployments\/([^/]+)\//.exec(http.url.pathname)?.[1];
  if (!deployment || !http.url.searchParams.has("api-version")) return undefined;
  const body = { model: deployment, ...json };
  return openAIChat(http, body) ?? openAIResponses(http, body) ?? openAIEmbeddings(http, body);
};
