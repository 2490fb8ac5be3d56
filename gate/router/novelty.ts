/** @ts-ignore An optional peer. This form of comment is kept in the published types. */
import type { EmbeddingModel } from "ai";
import type { TicketStore } from "../ticket.ts";
import { aiSdk } from "../tools/ai-sdk.ts";
import type { Signal } from "./score.ts";

const MAX_AGE_MS = 90 * 24 * 3_600_000;
const MAX_INTENTS = 200;
const MAX_CHARACTERS = 2000;
const DIMENSIONS = 512;

/** Counts letter trigrams into a fixed number of buckets. Numbers all read alike: "order 7" is as familiar as "order 9". */
function lexical(text: string): number[] {
  const words =
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\p{N}+/gu, "0")
      .match(/[\p{L}\p{M}0]+/gu) ?? [];
  const letters = ` ${words.join(" ")} `;
  const vector = Array.from({ length: DIMENSIONS }, () => 0);
  for (let at = 2; at < letters.length; at++) {
    const trigram = (letters.charCodeAt(at - 2) * 131 + letters.charCodeAt(at - 1)) * 131 + letters.charCodeAt(at);
    vector[(Math.imul(trigram, 0x9e3779b1) >>> 16) % DIMENSIONS]!++;
  }
  return vector;
}

function unit(vector: number[]): Float64Array {
  const length = Math.hypot(...vector) || 1;
  return Float64Array.from(vector, (value) => value / length);
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

export type Novelty = (tool: string, intent: string, signal: AbortSignal) => Promise<Signal>;

/**
 * Cosine distance from the nearest intent that a person approved for the tool. Calls that ran unasked teach it nothing.
 * Vectors live only in memory, so changing the model never compares one model's with another's.
 */
export function novelty(store: TicketStore, model: EmbeddingModel | undefined): Novelty {
  const cache = new Map<string, Map<string, Float64Array>>();

  async function embed(texts: string[], abortSignal: AbortSignal): Promise<Float64Array[]> {
    const values = texts.map((text) => text.slice(0, MAX_CHARACTERS));
    if (!model) return values.map(lexical).map(unit);
    return (await (await aiSdk()).embedMany({ model, values, abortSignal })).embeddings.map(unit);
  }

  return async (tool, intent, signal) => {
    const approved = (await store.approvedIntents(tool, Date.now() - MAX_AGE_MS, MAX_INTENTS)).filter(Boolean);
    if (!intent || approved.length === 0) return { value: 1, why: "no approved intent to compare with" };

    const known = new Map(cache.get(tool));
    const missing = [...new Set([intent, ...approved])].filter((text) => !known.has(text));
    if (missing.length > 0) (await embed(missing, signal)).forEach((vector, at) => known.set(missing[at]!, vector));
    cache.set(tool, new Map(approved.map((text) => [text, known.get(text)!])));

    const similarity = Math.max(0, ...approved.map((text) => dot(known.get(intent)!, known.get(text)!)));
    if (Number.isNaN(similarity)) throw new Error("the embedding model returned unusable vectors");
    const value = Math.max(0, 1 - similarity);
    return { value, why: `${value.toFixed(2)} from the nearest of ${approved.length} approved intents` };
  };
}
