import { hash, randomUUID } from "node:crypto";
import { type Call, digestOf } from "./call.ts";
import type { Change, Policy } from "./policy.ts";
import { find } from "./queue.ts";
import type { Router } from "./router/router.ts";
import type { Settings } from "./settings.ts";
import { current, type Ticket } from "./ticket.ts";
import type { OpenTurn } from "./turn.ts";

/** What the framework says about one tool call. */
export interface Invocation {
  callId?: string;
  messages?: unknown[];
  signal?: AbortSignal;
}

interface Arrival extends Call, Invocation {
  policy: Policy;
  change: Change;
  turn: OpenTurn;
}

/** Signals vary from one try to the next, so asking again must not get a call past a reviewer. */
function reasonToHold({ requester }: Arrival, last: Ticket | undefined): string | undefined {
  if (!requester) return "it was called outside gate.turn, so nobody is known to have asked for it";
  if (!last || last.state === "running" || last.state === "failed") return undefined;
  if (last.decision?.verdict === "edit") return `a reviewer edited the same call in ticket ${last.id}`;
  return last.state === "done" ? undefined : `the same call is ${last.state} in ticket ${last.id}`;
}

/** Gives a call its ticket. `mine` means that the ticket is new and marked running, and the caller must run it. */
export async function admit(
  arrival: Arrival,
  router: Router,
  settings: Settings,
): Promise<{ ticket: Ticket; mine: boolean }> {
  const { tool, args, requester, change, turn, callId = randomUUID(), signal } = arrival;
  const { store, approvalMs } = settings;
  const digest = digestOf(arrival);
  // A call that the framework repeats gets the same id, which the store takes only once.
  const id = hash("sha256", JSON.stringify([digest, turn.thread, turn.id, callId])).slice(0, 16);

  const earlier = (await store.list({ digest, limit: 20 })).map(current);
  const waiting = (ticket: Ticket) => ["pending", "approved"].includes(ticket.state) && ticket.thread === turn.thread;
  const same = earlier.find((ticket) => ticket.id === id || waiting(ticket));
  if (same) return { ticket: same, mine: false };

  const assessment = await router.assess({ ...arrival, hold: reasonToHold(arrival, earlier[0]) });
  signal?.throwIfAborted();
  const runs = assessment.tier === "receipt";
  const createdAt = Date.now();
  const ticket: Ticket = {
    id,
    version: 1,
    tool,
    args,
    requester,
    digest,
    intent: turn.intent,
    thread: turn.thread,
    createdAt,
    approvalMs,
    change,
    assessment,
    state: runs ? "running" : "pending",
    dueAt: createdAt + (runs ? settings.runningMs : settings.pendingMs),
  };
  return (await store.add(ticket)) ? { ticket, mine: runs } : { ticket: await find(store, id), mine: false };
}
