import { createHash } from "node:crypto";
import { asText, isListWith, textOf } from "./body.ts";
import { fromOpenAIClient } from "./openai.ts";
import type { Wire } from "./wire.ts";

/** Vector stores check a vector's length, so each well-known model gets its own. */
const lengths: [model: RegExp, length: number][] = [
  [/text-embedding-3-large|gemini-embedding|nova/, 3072],
  [/text-embedding-00\d|multilingual-embedding|embedding-001|nomic/, 768],
  [/titan-embed-text-v2|mistral-embed|embed-(english|multilingual)|voyage/, 1024],
];

/** A unit vector that depends only on the input and the length. */
function vector(input: unknown, model: string, asked?: unknown): number[] {
  const outputLength = Number(asked) || (lengths.find(([pattern]) => pattern.test(model))?.[1] ?? 1536);
  const bytes = createHash("shake128", { outputLength }).update(asText(input)).digest();
  const values = Array.from(bytes, (byte) => byte - 127.5);
  const norm = Math.hypot(...values);
  return values.map((value) => Math.fround(value / norm));
}

export const openAIEmbeddings: Wire = (http, { model, input, dimensions, encoding_format }) => {
  if (!http.url.pathname.endsWith("/embeddings") || typeof model !== "string" || input === undefined) return undefined;
  if (!/embed/i.test(model) && !encoding_format && !fromOpenAIClient(http)) return undefined;
  // A list of numbers is one input, already split into tokens.
  const inputs: unknown[] = Array.isArray(input) && typeof input[0] !== "number" ? input : [input];
  const data = inputs.map((text, index) => {
    const values = vector(text, model, dimensions);
    const embedding =
      encoding_format === "base64" ? Buffer.from(Float32Array.from(values).buffer).toString("base64") : values;
    return { object: "embedding", index, embedding };
  });
  return Response.json({ object: "list", model, data, usage: { prompt_tokens: 1, total_tokens: 1 } });
};

export const gatewayEmbeddings: Wire = ({ url, headers }, json) => {
  const model = headers.get("ai-model-id");
  if (!url.pathname.endsWith("/embedding-model") || !model || !Array.isArray(json.values)) return undefined;
  const options = Object.values(json.providerOptions ?? {}) as Record<string, unknown>[];
  const asked = json.dimensions ?? options.map((one) => one.dimensions ?? one.outputDimensionality).find(Boolean);
  return Response.json({ embeddings: json.values.map((value) => vector(value, model, asked)), usage: { tokens: 1 } });
};

type GeminiInput = { content?: { parts?: { text?: string }[] }; outputDimensionality?: number };

export const geminiEmbeddings: Wire = ({ url }, json) => {
  const [, model = "", method] = /([^/]+):(embedContent|batchEmbedContents|predict)$/.exec(url.pathname) ?? [];
  const embed = (input: GeminiInput) => ({
    values: vector(textOf(input.content?.parts), model, input.outputDimensionality),
  });
  if (method === "embedContent") return Response.json({ embedding: embed(json) });
  if (method === "batchEmbedContents" && isListWith(json.requests, "content"))
    return Response.json({ embeddings: (json.requests as GeminiInput[]).map(embed) });
  if (!model.includes("embedding") || !isListWith(json.instances, "content")) return undefined;
  const { instances, parameters } = json as { instances: { content: string }[]; parameters?: GeminiInput };
  const predictions = instances.map(({ content }) => ({
    embeddings: { values: vector(content, model, parameters?.outputDimensionality), statistics: { token_count: 1 } },
  }));
  return Response.json({ predictions });
};

/** Titan, Cohere and Nova each have their own body. */
export const bedrockEmbeddings: Wire = ({ url }, json) => {
  const model = /\/model\/(.+)\/invoke$/.exec(url.pathname)?.[1];
  if (!model) return undefined;
  if (model.includes("embed") && typeof json.inputText === "string")
    return Response.json({ embedding: vector(json.inputText, model, json.dimensions), inputTextTokenCount: 1 });
  if (json.input_type && Array.isArray(json.texts)) {
    const float = json.texts.map((text) => vector(text, model, json.output_dimension));
    return Response.json({ embeddings: json.embedding_types ? { float } : float });
  }
  if (json.taskType !== "SINGLE_EMBEDDING") return undefined;
  const nova = json.singleEmbeddingParams as { text?: { value: string }; embeddingDimension?: number } | undefined;
  const embedding = vector(nova?.text?.value, model, nova?.embeddingDimension);
  return Response.json({ embeddings: [{ embeddingType: "TEXT", embedding }] });
};
