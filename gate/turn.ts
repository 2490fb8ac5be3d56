import { randomUUID } from "node:crypto";
import { GateError } from "./gate-error.ts";

/** One user message and the agent's work on it. The app supplies it; the model never does. */
export interface Turn {
  /** The signed-in user. */
  requester: string;
  /** What they asked for, in their words. */
  intent: string;
  /** Where notifications go. */
  thread?: string;
  /** The message's id. With it, a tool call that the framework repeats after a restart does not run again. */
  id?: string;
}

export interface OpenTurn extends Turn {
  id: string;
  /** The targets that tools made in this turn. */
  made: Set<string>;
  /** Rows changed unasked in this turn, by table, so that a large change cannot pass as many small ones. */
  changed: Map<string, number>;
}

export function openTurn({ requester, intent, thread, id = randomUUID() }: Turn): OpenTurn {
  if (typeof requester !== "string" || typeof intent !== "string") {
    throw new GateError("A turn needs two strings: gate.turn({ requester, intent }, () => ...).");
  }
  return { requester, intent, thread, id, made: new Set(), changed: new Map() };
}
