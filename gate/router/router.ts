import type { Call } from "../call.ts";
import { within } from "../deadline.ts";
import { messageOf } from "../gate-error.ts";
import { type Change, type Impact, impactOf, type Policy } from "../policy.ts";
import type { Settings } from "../settings.ts";
import type { OpenTurn } from "../turn.ts";
import { agreement } from "./agreement.ts";
import { blast } from "./blast.ts";
import { type Novelty, novelty } from "./novelty.ts";
import { type Assessment, type Evidence, score, type Signal, type SignalName } from "./score.ts";

interface Request extends Call {
  policy: Policy;
  change: Change;
  turn: OpenTurn;
  messages?: unknown[];
  /** The caller's own reason to hold the call, whatever it scores. */
  hold?: string;
}

/** The evidence that needs no model and no store. */
function directEvidence({ change, turn, hold }: Request): Evidence {
  const { external, targets = [], sensitive = [], uncounted, rows } = change;
  const touches = `touches ${sensitive.join(", ")}`;
  const evidence: Evidence = {
    stakes: change.stakes,
    undo: change.undo,
    signals: {
      blast: blast(change, (rows && turn.changed.get(rows.table)) ?? 0),
      sensitivity: sensitive.length > 0 ? { value: 1, why: touches } : { value: 0, why: "touches nothing sensitive" },
      novelty: { why: "not measured" },
      agreement: { why: "not measured, since the call was already held" },
    },
    holds: [],
  };
  if (sensitive.length > 0) evidence.holds.push({ cause: "sensitivity", why: `it ${touches}` });
  if (uncounted !== undefined) evidence.holds.push({ cause: "blast", why: uncounted });
  if (hold) evidence.holds.push({ cause: "policy", why: hold });

  if (external) return { ...evidence, stakes: "high", undo: "hard", provenance: "it leaves the workspace" };
  if (evidence.holds.length > 0 || targets.length === 0 || !targets.every((target) => turn.made.has(target)))
    return evidence;
  evidence.signals.blast = { value: 0, why: "nothing that existed before this turn" };
  return { ...evidence, stakes: "low", undo: "easy", provenance: "its targets were made in this turn" };
}

/** Scores calls. It never throws: whatever goes wrong becomes a reason to hold the call. */
export class Router {
  readonly #settings: Settings;
  readonly #novelty: Novelty;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#novelty = novelty(settings.store, settings.embedding);
  }

  async inspect(policy: Policy, args: unknown): Promise<Impact> {
    try {
      return await within(this.#settings.signalMs, () => impactOf(policy, args));
    } catch (error) {
      return { stakes: "high", undo: "hard", uncounted: `the policy failed: ${messageOf(error)}` };
    }
  }

  async assess(request: Request): Promise<Assessment> {
    const { tool, args, policy, change, turn, messages } = request;
    const { intent, changed } = turn;
    const evidence = directEvidence(request);
    const held = () => score(evidence, this.#settings).tier !== "receipt";
    const tally = (sign: number) => {
      if (change.rows) changed.set(change.rows.table, (changed.get(change.rows.table) ?? 0) + sign * change.rows.count);
    };
    const measure = async (name: SignalName, work: (signal: AbortSignal) => Promise<Signal>) => {
      try {
        evidence.signals[name] = await within(this.#settings.signalMs, work);
      } catch (error) {
        evidence.signals[name] = { value: 1, why: "failed" };
        evidence.holds.push({ cause: name, why: `the ${name} signal failed: ${messageOf(error)}` });
      }
    };

    // Tallied before any await, so that parallel calls see one another.
    const tallied = !held();
    if (tallied) tally(1);
    await measure("novelty", (signal) => this.#novelty(tool, intent, signal));
    // Agreement only adds risk, so a call that is already held does not wait for the model.
    if (!held()) {
      await measure("agreement", (signal) =>
        agreement(policy, args, { intent, messages, signal }, this.#settings.regenerations),
      );
    }
    if (tallied && held()) tally(-1);
    return score(evidence, this.#settings);
  }
}
