import type { Call } from "./call.ts";
import type { Change } from "./policy.ts";
import type { Assessment } from "./router/score.ts";

export type State = "pending" | "approved" | "running" | "done" | "failed" | "unknown" | "cancelled" | "expired";

export interface Decision {
  verdict: "approve" | "edit" | "cancel";
  by: string;
  at: number;
  /** Of the one call that this decision covers. */
  digest: string;
  /** The edited arguments. */
  args?: unknown;
  note?: string;
  /** How long the ticket was on the reviewer's screen. */
  readMs?: number;
}

/** The record of one action. One that ran unasked has no decision, and is its receipt. Times are epoch milliseconds. */
export interface Ticket extends Call {
  id: string;
  /** Goes up with each change. A store accepts a change only from whoever saw the latest version. */
  version: number;
  digest: string;
  intent: string;
  thread?: string;
  createdAt: number;
  /** How long an approval of this ticket stays good. */
  approvalMs: number;
  change: Change;
  assessment: Assessment;
  state: State;
  /** When the state lapses, or a finished ticket's notification is next tried. Absent once that is delivered. */
  dueAt?: number;
  decision?: Decision;
  /** Approvals that no longer fitted when their turn came to run, with the reason. */
  returned?: { decision: Decision; why: string }[];
  result?: unknown;
  error?: string;
}

/** Where tickets live. `add` and `replace` must be atomic across processes: single use rests on them. */
export interface TicketStore {
  /** False if the id is taken. */
  add(ticket: Ticket): Promise<boolean>;
  /** Stores the ticket only if the stored version is one less. */
  replace(ticket: Ticket): Promise<boolean>;
  /** The tickets that match every given field, newest first. */
  list(filter: TicketFilter): Promise<Ticket[]>;
  /** The intents of this tool's tickets that were created since then and approved unedited, newest first. */
  approvedIntents(tool: string, since: number, limit: number): Promise<string[]>;
  /** How long the latest decided tickets waited. */
  waits(limit: number): Promise<number[]>;
  close(): Promise<void>;
}

export interface TicketFilter {
  id?: string;
  digest?: string;
  states?: State[];
  since?: number;
  dueBy?: number;
  limit?: number;
}

const LAPSES: Partial<Record<State, State>> = { pending: "expired", approved: "expired", running: "unknown" };

export const isOpen = (ticket: Ticket): boolean => ticket.state in LAPSES;

/** The ticket as it stands now, whether or not a worker has yet recorded that its time ran out. */
export function current(ticket: Ticket): Ticket {
  const lapsed = LAPSES[ticket.state];
  return lapsed && (ticket.dueAt ?? 0) <= Date.now() ? { ...ticket, state: lapsed } : ticket;
}

/** Resolves to the changed ticket, or to `undefined` if someone else changed it first. */
export async function advance(
  store: TicketStore,
  ticket: Ticket,
  fields: Partial<Ticket>,
): Promise<Ticket | undefined> {
  const next = { ...ticket, ...fields, version: ticket.version + 1 };
  return (await store.replace(next)) ? next : undefined;
}

/** The arguments that run: the reviewer's if they edited the call. */
export const finalArgs = ({ decision, args }: Ticket): unknown => (decision?.verdict === "edit" ? decision.args : args);
