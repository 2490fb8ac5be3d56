import type { ModelRequest } from "./wire.ts";

/** One step of the conversation that a request carries, in no provider's terms. */
export type Entry =
  | { kind: "system" | "user"; text: string }
  /** The model starts to speak. Its calls follow. */
  | { kind: "turn" }
  | { kind: "call"; id: string }
  | { kind: "result"; id: string; text: string };

export function summarise(transcript: Entry[]): Pick<ModelRequest, "system" | "prompt" | "results"> {
  const system: string[] = [];
  const results: ModelRequest["results"] = [];
  let prompt = "";
  for (const entry of transcript) {
    if (entry.kind === "result") results.push({ id: entry.id, text: entry.text });
    else if (entry.kind === "system" && entry.text) system.push(entry.text);
    else if (entry.kind === "user" && entry.text) prompt = entry.text;
  }
  return { system: system.join("\n"), prompt, results };
}

/** How a provider words each refusal. */
export interface Complaints {
  noResult(id: string): string;
  noCall(id: string): string;
}

/** The refusal of a provider that wants each call's result somewhere in the conversation. */
export function unpaired(transcript: Entry[], complaints: Complaints): string | undefined {
  const ids = (kind: "call" | "result") =>
    new Set(transcript.flatMap((entry) => (entry.kind === kind ? entry.id : [])));
  const calls = ids("call");
  const results = ids("result");
  const [stray] = results.difference(calls);
  if (stray !== undefined) return complaints.noCall(stray);
  const [open] = calls.difference(results);
  return open === undefined ? undefined : complaints.noResult(open);
}

export interface ChatComplaints extends Complaints {
  noMessage: string;
}

/** The refusal of a provider that wants a message, and a turn's results straight after it, before anyone speaks again. */
export function chatRefusal(messages: unknown[], transcript: Entry[], complaints: ChatComplaints): string | undefined {
  if (messages.length === 0) return complaints.noMessage;
  let turn: Entry[] = [];
  for (const entry of [...transcript, { kind: "turn" } as const]) {
    if (entry.kind === "call" || entry.kind === "result") turn.push(entry);
    else if (turn.length > 0) {
      const refusal = unpaired(turn, complaints);
      if (refusal) return refusal;
      turn = [];
    }
  }
  return undefined;
}

/** The entries of one user message, for providers that take its results and its text in any order. */
export function userMessage(results: Entry[], text: string): Entry[] {
  return text ? [...results, { kind: "user", text }] : results;
}
