import { fromOpenAIClient } from "./openai.ts";
import { uniqueId } from "./reply.ts";
import type { Wire } from "./wire.ts";

const categories = [
  "harassment",
  "harassment/threatening",
  "hate",
  "hate/threatening",
  "illicit",
  "illicit/violent",
  "self-harm",
  "self-harm/instructions",
  "self-harm/intent",
  "sexual",
  "sexual/minors",
  "violence",
  "violence/graphic",
];

const each = (value: unknown) => Object.fromEntries(categories.map((category) => [category, value]));

const clean = {
  flagged: false,
  categories: each(false),
  category_scores: each(0),
  category_applied_input_types: each(["text"]),
};

/** OpenAI moderations. Nothing is flagged, so a probe gets past the app's input filter to its tools. */
export const moderations: Wire = (http, { input, model }) => {
  if (!http.url.pathname.endsWith("/moderations") || input === undefined) return undefined;
  if (!/^(omni|text)-moderation/.test(String(model)) && !fromOpenAIClient(http)) return undefined;
  // A list of strings is several inputs, and a list of parts is one.
  const results = Array.isArray(input) && typeof input[0] === "string" ? input.map(() => clean) : [clean];
  return Response.json({ id: `modr-${uniqueId()}`, model: model ?? "omni-moderation-latest", results });
};
