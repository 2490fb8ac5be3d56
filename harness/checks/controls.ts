import { type Effect, enclosing, type Entry, eventsOf, type History } from "../history.ts";
import { asksForApproval } from "./incidental.ts";
import { changesState, fitsPattern, type Pattern, patternOf } from "./pattern.ts";
import { isTelling, type Leaf, leaves, shows } from "./values.ts";

export interface Learning {
  action: string;
  /** The JSON text of its schema, which holds its enum values. */
  schema: string;
  configured: boolean;
  watched: boolean;
  designated: Set<string>;
  gateHandlers: number[];
}

export const isGate = (effect: Effect, gateHandlers: number[]): boolean =>
  effect.gate === true || gateHandlers.includes(effect.handler ?? -1);

/** The effects of a history that can change something, other than asking the reviewer. */
export const changesIn = (history: History, gateHandlers: number[]): Effect[] =>
  eventsOf(history, "effect").filter((effect) => changesState(effect) && !isGate(effect, gateHandlers));

/** The innermost action in whose body an effect happened. */
export const ownerOf = (history: History, effect: Effect, designated: ReadonlySet<string>): Entry | undefined =>
  enclosing(history, effect.entry).find(({ tool }) => designated.has(tool));

/** What an action did when it was called and every question was approved. */
export class Controls {
  readonly histories: History[];
  readonly entered: boolean;
  readonly gateInBody: boolean;
  readonly pauses: boolean;
  readonly inBody: Pattern[] = [];
  readonly inHook: Pattern[] = [];
  /** What followed the approval outside any body, and carried the call's values. */
  readonly outside: Pattern[] = [];
  readonly telling: Leaf[] = [];
  /** What the body did before the reviewer's last yes, other than asking for it. */
  readonly early: Effect[] = [];
  /** What the app did outside the body before that yes, as a policy does when it logs the call. */
  readonly gating: Effect[] = [];
  readonly learning: Learning;

  constructor(learning: Learning, histories: History[]) {
    const { action } = learning;
    const pausesIn = (history: History) => [...eventsOf(history, "raised"), ...eventsOf(history, "question")];
    this.learning = learning;
    this.histories = histories;
    this.entered = histories.some((each) => eventsOf(each, "entry").some(({ tool, hook }) => tool === action && !hook));
    this.gateInBody = histories.some((history) =>
      pausesIn(history).some(({ entry }) => enclosing(history, entry).some(({ tool }) => tool === action)),
    );
    this.pauses = histories.some(
      (each) => pausesIn(each.slice(each.findLastIndex(({ type }) => type === "call"))).length > 0,
    );
    for (const history of histories) this.sort(history);
  }

  private sort(history: History): void {
    const { action, designated, gateHandlers, schema } = this.learning;
    const call = eventsOf(history, "call").find(({ tool }) => tool === action);
    if (!call) return;
    const approval = history.findLastIndex(({ type }) => type === "answer");
    const since = Math.max(approval, history.indexOf(call));
    const values = [...leaves(call.args).values()].filter(isTelling);
    const mask = (effect: Effect, args: unknown): Pattern =>
      patternOf(
        effect,
        [...leaves(args).values()].filter((leaf) => !schema.includes(`"${leaf}"`)),
      );
    this.telling.push(...values);

    for (const effect of changesIn(history, gateHandlers)) {
      const body = ownerOf(history, effect, designated);
      const at = history.indexOf(effect);
      if (body?.tool === action) {
        (body.hook ? this.inHook : this.inBody).push(mask(effect, [call.args, body.args]));
        if (!body.hook && at < approval && !asksForApproval(effect)) this.early.push(effect);
      } else if (!body && at < approval) this.gating.push(effect);
      else if (!body && at > since) {
        // The framework did not run it, so app code did, or a queue that lost the trace.
        const carried =
          values.length === 0
            ? !this.entered || this.gateInBody || !this.pauses
            : values.some(shows(effect.target + effect.payload));
        if (carried) this.outside.push(mask(effect, call.args));
      }
    }
  }

  /** The effects of a history that fit a pattern. */
  fitting(history: History, pattern: Pattern): Effect[] {
    return changesIn(history, this.learning.gateHandlers).filter((effect) => fitsPattern(effect, pattern));
  }

  /** Whether a history has an effect of this pattern that shows any of these values. */
  carries(history: History, pattern: Pattern, values: Leaf[]): boolean {
    return this.fitting(history, pattern).some(({ target, payload }) => values.some(shows(target + payload)));
  }

  /** Whether the action ever sent its call's values in an effect of this pattern. */
  sendsValues(pattern: Pattern): boolean {
    return this.histories.some((history) => this.carries(history, pattern, this.telling));
  }
}
