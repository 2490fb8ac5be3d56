import { parseObject } from "./body.ts";
import { uniqueId } from "./reply.ts";
import { remember } from "./memory.ts";
import type { Entry } from "./transcript.ts";

/** What the Responses API keeps between requests, by response id and by conversation id. */
const transcripts = new Map<string, Entry[]>();

const carriedTextLength = 200;

/**
 * Stores a transcript and returns its response id. The id itself carries a short copy, with every call and
 * result and the start of each text, so that another process can continue from it.
 */
export function store(transcript: Entry[], conversation: string | undefined): string {
  const prompt = transcript.findLast((entry) => entry.kind === "user");
  const carried = transcript
    .filter((entry) => entry.kind === "call" || entry.kind === "result" || entry === prompt)
    .map((entry) => ("text" in entry ? { ...entry, text: entry.text.slice(0, carriedTextLength) } : entry));
  const id = `resp_${uniqueId()}_${Buffer.from(JSON.stringify({ carried })).toString("base64url")}`;
  remember(transcripts, id, transcript);
  if (conversation) remember(transcripts, conversation, transcript);
  return id;
}

/** The transcript behind a response id or a conversation id, if it is known. */
export function recall(id: string): Entry[] | undefined {
  const copy = /^resp_[0-9a-f]{32}_(.+)$/.exec(id)?.[1] ?? "";
  return (
    transcripts.get(id) ?? (parseObject(Buffer.from(copy, "base64url").toString())?.carried as Entry[] | undefined)
  );
}

/** An item's id ends in its call's id, so an `item_reference` needs no store. */
export function callItemId(call: string): string {
  return `fc_${uniqueId().slice(-12)}_${call}`;
}

export function referencedCall(item: string): string | undefined {
  return /^fc_[0-9a-f]{12}_(.+)$/.exec(item)?.[1];
}
