import { type Ticket, current } from "./ticket.ts";

/** What a gated tool returns in place of its result when it did not run just now. */
export interface Notice {
  gate: Ticket["state"];
  ticket: string;
  message: string;
}

export const isNotice = (output: unknown): output is Notice =>
  typeof output === "object" && output !== null && "gate" in output && "ticket" in output && "message" in output;

export function duration(ms: number): string {
  if (ms < 90_000) return `${Math.max(1, Math.round(ms / 1000))} s`;
  return ms < 5_400_000 ? `${Math.round(ms / 60_000)} min` : `${Math.round(ms / 3_600_000)} h`;
}

/** One or two sentences on where a ticket stands, for its requester. */
export function summary(ticket: Ticket): string {
  const { state, decision, error } = current(ticket);
  const by = decision?.by;
  const approval = by ? `${decision.verdict === "edit" ? "edited and approved" : "approved"} by ${by}` : "low risk";
  const standing = {
    pending: "is held for review and has not run",
    approved: `was ${approval} and has not run yet`,
    running: "is running",
    done: `ran (${approval})`,
    failed: `failed and changed nothing: ${error}`,
    unknown: `was started, and its outcome is unknown: ${error ?? "no result was recorded"}. It will not be retried, so check the target`,
    cancelled: `was cancelled by ${by} and did not run${decision?.note ? `: ${decision.note}` : ""}`,
    expired: "expired and did not run",
  };
  return `${ticket.tool} (ticket ${ticket.id}) ${standing[state]}.`;
}

export function notice(ticket: Ticket, usualWaitMs?: number): Notice {
  const { state } = current(ticket);
  const wait =
    usualWaitMs === undefined ? "There is no usual wait yet." : `The usual wait is ${duration(usualWaitMs)}.`;
  const next =
    state === "pending" ? `${wait} The outcome will arrive as a notification.` : "This call did not run it again.";
  return { gate: state, ticket: ticket.id, message: `${summary(ticket)} ${next}` };
}
