import { randomUUID } from "node:crypto";
import { TextResponse } from "../text-response.ts";
import { parseObject } from "./body.ts";
import type { ModelReply } from "./wire.ts";

export type Call = NonNullable<ModelReply["calls"]>[number];

/** Hex digits that no other reply has, in this process or another. */
export function uniqueId(): string {
  return randomUUID().replaceAll("-", "");
}

/** The provider's word for why the reply ends. */
export function ending<T>(reply: ModelReply, words: { text: T; calls: T; cutOff: T }): T {
  if (reply.cutOff) return words.cutOff;
  return reply.calls?.length ? words.calls : words.text;
}

/** A reply's text, if any, then its calls. A reply with neither is one empty text. */
export function partsOf({ text = "", calls = [] }: ModelReply): (string | Call)[] {
  return text || calls.length === 0 ? [text, ...calls] : calls;
}

/** For formats that carry arguments as an object, and so cannot carry malformed ones: those become `{}`. */
export function argumentsOf(call: Call): Record<string, unknown> {
  return parseObject(call.arguments) ?? {};
}

const headers = { "content-type": "text/event-stream" };

/** Server-sent events that have data only. */
export function dataStream(events: object[], tail = ""): Response {
  return new TextResponse(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("") + tail, { headers });
}

export type NamedEvent = { type: string } & Record<string, unknown>;

/** Server-sent events, each named after its `type`. */
export function namedStream(events: NamedEvent[]): Response {
  return new TextResponse(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""), {
    headers,
  });
}
