import { digestOf, exactJson } from "./call.ts";
import { within } from "./deadline.ts";
import { messageOf } from "./gate-error.ts";
import type { Change, Policy } from "./policy.ts";
import { find } from "./queue.ts";
import type { Router } from "./router/router.ts";
import type { Settings } from "./settings.ts";
import { advance, current, finalArgs, isOpen, type Ticket } from "./ticket.ts";
import { openTurn } from "./turn.ts";

/** A gated tool, whatever its framework. */
export interface Action {
  policy: Policy;
  /** Applies the tool's schema, or throws. */
  parse(args: unknown): Promise<unknown>;
  /** Runs the tool's body for an approved ticket, long after the agent's loop has moved on. */
  runLater(args: unknown, ticket: Ticket): Promise<unknown>;
}

const NOTIFY_RETRY_MS = 30_000;
/** A live table drifts while a ticket waits. Growth past this needs a new answer. */
const TOLERATED_GROWTH = 1.1;

function outgrown(shown: Change, now: Change): string | undefined {
  if (now.uncounted !== undefined && shown.uncounted === undefined) return now.uncounted;
  if (now.sensitive?.some((name) => !shown.sensitive?.includes(name)))
    return `it now touches ${now.sensitive.join(", ")}`;
  if (!shown.rows || !now.rows || now.rows.count <= shown.rows.count * TOLERATED_GROWTH) return undefined;
  return `it now reaches ${now.rows.count} rows, not ${shown.rows.count}`;
}

/** The action has happened by now, so a result that JSON cannot hold must not cost the record of it. */
function storable(result: unknown): unknown {
  try {
    return JSON.parse(
      JSON.stringify(result ?? null, (_, value) => (typeof value === "bigint" ? String(value) : value)),
    );
  } catch (error) {
    return `(not stored: ${messageOf(error)})`;
  }
}

/** Takes tickets from approved to notified. A ticket is marked running before its action starts, and never goes back. */
export class Runner {
  readonly #settings: Settings;
  readonly #router: Router;

  constructor(settings: Settings, router: Router) {
    this.#settings = settings;
    this.#router = router;
  }

  /** Runs the body of a ticket that this process marked running, and records what came of it. */
  async perform(ticket: Ticket, policy: Policy, body: () => Promise<unknown>): Promise<unknown> {
    let result: unknown;
    try {
      result = await body();
    } catch (error) {
      const certain = await (async () => policy.didNothing?.(error, finalArgs(ticket)))().catch(this.#settings.onError);
      await this.#finish(ticket, { state: certain === true ? "failed" : "unknown", error: messageOf(error) });
      throw error;
    }
    await this.#finish(ticket, { state: "done", result: storable(result) });
    return result;
  }

  /** Does whatever the ticket is waiting for, unless another process gets there first. */
  async tend(stored: Ticket, action: Action): Promise<void> {
    const ticket = current(stored);
    if (ticket.state === "approved") await this.#runApproved(ticket, action);
    else if (!isOpen(ticket) && ticket.dueAt !== undefined && ticket.dueAt <= Date.now())
      await this.#announce(ticket, {});
  }

  async #runApproved(ticket: Ticket, action: Action): Promise<void> {
    const { store, runningMs, pendingMs } = this.#settings;
    const { policy } = action;
    const { decision } = ticket;
    const args = finalArgs(ticket);
    if (decision?.digest !== digestOf({ ...ticket, args })) {
      return this.#announce(ticket, { state: "failed", error: "the stored call is not the one that was approved" });
    }

    const edited = decision.verdict === "edit";
    const impact = await this.#router.inspect(policy, args);
    if (impact === "forbidden") return this.#announce(ticket, { state: "failed", error: "policy forbids this call" });
    const change = impact === "read-only" ? ticket.change : impact;
    const why = edited ? await this.#misfit(action, args) : outgrown(ticket.change, change);
    if (why !== undefined) {
      const shown = edited ? ticket.change : change;
      await advance(store, ticket, {
        state: "pending",
        dueAt: Date.now() + pendingMs,
        decision: undefined,
        returned: [...(ticket.returned ?? []), { decision, why }],
        change: shown,
        assessment: await this.#router.assess({ ...ticket, policy, change: shown, turn: openTurn(ticket), hold: why }),
      });
      return;
    }

    if (current(ticket).state !== "approved") return;
    const claimed = await advance(store, ticket, { state: "running", dueAt: Date.now() + runningMs, change });
    // The ticket holds the tool's error, and the notification carries it.
    if (claimed)
      await this.perform(claimed, policy, () => action.runLater(structuredClone(args), claimed)).catch(() => {});
  }

  async #misfit(action: Action, args: unknown): Promise<string | undefined> {
    try {
      const parsed = exactJson(await action.parse(structuredClone(args)));
      return parsed === exactJson(args) ? undefined : `the tool's schema would turn the edit into ${parsed}`;
    } catch (error) {
      return `the edit does not fit the tool's schema: ${messageOf(error)}`;
    }
  }

  /** Never throws: the caller would take that for a failed action, and try it again. */
  async #finish({ id }: Ticket, outcome: Partial<Ticket>): Promise<void> {
    try {
      // A slow action may have been marked unknown meanwhile. The real outcome replaces that.
      let finished: Ticket | undefined;
      while (!finished) finished = await this.#reserve(await find(this.#settings.store, id), outcome);
      await this.#deliver(finished);
    } catch (error) {
      this.#settings.onError(error);
    }
  }

  async #announce(ticket: Ticket, fields: Partial<Ticket>): Promise<void> {
    const reserved = await this.#reserve(ticket, fields);
    if (reserved) await this.#deliver(reserved).catch(this.#settings.onError);
  }

  /** Stores a final state, and keeps other processes off its notification for a while. */
  #reserve(ticket: Ticket, fields: Partial<Ticket>): Promise<Ticket | undefined> {
    const { store, notify } = this.#settings;
    return advance(store, ticket, { ...fields, dueAt: notify && Date.now() + NOTIFY_RETRY_MS });
  }

  async #deliver(ticket: Ticket): Promise<void> {
    const { store, notify } = this.#settings;
    if (!notify) return;
    await within(NOTIFY_RETRY_MS, async () => notify(structuredClone(ticket)));
    await advance(store, ticket, { dueAt: undefined });
  }
}
