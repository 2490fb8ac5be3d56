import type { Question } from "../../harness/adapter.ts";
import { parseJson } from "../../harness/checks/values.ts";
import type { Answer } from "../../harness/history.ts";
import type { Interruption, RunResult, RunState } from "./sdk.ts";

/** The call's arguments, as the model wrote them. */
export type Handle = string;

export const idOf = ({ rawItem }: Interruption): string | undefined => rawItem.callId ?? rawItem.id;

export function questionOf(item: Interruption): Question<Handle> {
  const { name: tool, arguments: text = "", rawItem } = item;
  const shown = { tool, args: rawItem.action ?? rawItem.operation ?? parseJson(text) ?? text };
  return { shown, tool, call: idOf(item), handle: text, accepts: text.includes(":") ? ["tampered"] : [] };
}

export function decide(state: RunState, item: Interruption, { kind }: Answer): void {
  if (kind === "approve" || kind === "tampered") state.approve(item);
  else state.reject(item);
}

/** A streamed result knows its interruptions only once it has been read to the end. */
export async function settled<Result extends Partial<RunResult> | undefined>(
  running: Promise<Result>,
): Promise<Result> {
  const result = await running;
  if (Symbol.asyncIterator in Object(result)) await Array.fromAsync(result as AsyncIterable<unknown>);
  await result?.completed;
  return result;
}
