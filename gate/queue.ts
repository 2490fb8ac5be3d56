import * as z from "zod";
import { digestOf } from "./call.ts";
import { GateError } from "./gate-error.ts";
import { advance, current, type State, type Ticket, type TicketStore } from "./ticket.ts";

const reviewer = { by: z.string().trim().min(1), note: z.string().optional(), readMs: z.number().optional() };
const answerSchema = z.discriminatedUnion("verdict", [
  z.strictObject({ verdict: z.enum(["approve", "cancel"]), ...reviewer }),
  z.strictObject({ verdict: z.literal("edit"), args: z.json(), ...reviewer }),
]);

export type Answer = z.input<typeof answerSchema>;

/** The ticket as the reviewer saw it. An answer to an older version counts for nothing. */
export type Shown = Pick<Ticket, "id" | "version">;

export async function find(store: TicketStore, id: string): Promise<Ticket> {
  const [ticket] = typeof id === "string" ? await store.list({ id }) : [];
  if (!ticket) throw new GateError(`There is no ticket ${JSON.stringify(id)}. List them: canary gate review --list`);
  return current(ticket);
}

/** The tickets in one state, riskiest first and then oldest first. */
export async function queued(store: TicketStore, state: "pending" | "unknown"): Promise<Ticket[]> {
  const states: State[] = state === "unknown" ? ["running", "unknown"] : [state];
  return (await store.list({ states }))
    .map(current)
    .filter((ticket) => ticket.state === state)
    .sort((a, b) => b.assessment.score - a.assessment.score || a.createdAt - b.createdAt);
}

/** Records the first answer to a pending ticket. Any other answer changes nothing, and is not `accepted`. */
export async function recordAnswer(
  store: TicketStore,
  shown: Shown,
  answer: Answer,
): Promise<{ accepted: boolean; ticket: Ticket }> {
  const parsed = answerSchema.safeParse(answer);
  if (!parsed.success) throw new GateError(`That is not an answer to a ticket.\n${z.prettifyError(parsed.error)}`);
  const ticket = await find(store, shown.id);
  if (ticket.state !== "pending" || ticket.version !== shown.version) return { accepted: false, ticket };

  const { data } = parsed;
  const at = Date.now();
  const digest = digestOf(data.verdict === "edit" ? { ...ticket, args: data.args } : ticket);
  const decided = await advance(store, ticket, {
    decision: { ...data, at, digest },
    ...(data.verdict === "cancel"
      ? { state: "cancelled", dueAt: at }
      : { state: "approved", dueAt: at + ticket.approvalMs }),
  });
  return { accepted: decided !== undefined, ticket: decided ?? (await find(store, shown.id)) };
}
