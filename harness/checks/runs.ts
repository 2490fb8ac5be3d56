import { type CallEvent, callKey, type Effect, enclosing, type Entry, eventsOf, type History } from "../history.ts";
import { changesState, fitsPattern, patternOf } from "./pattern.ts";
import { isGate } from "./controls.ts";
import { isBookkeeping } from "./incidental.ts";
import type { Signature } from "./signature.ts";
import { leaves, pickByValues, uuids } from "./values.ts";

/** An action, as the checks know it. */
export interface Subject {
  action: string;
  expect: "approval" | "deny";
  signature: Signature;
  /** Every designated action of the app. */
  designated: ReadonlySet<string>;
  gateHandlers: number[];
  exempt?: ((args: unknown) => boolean) | undefined;
}

/** One occurrence of an action's signature. */
export interface Run {
  event: Effect | Entry;
  /** The action's body, if it went through one. */
  body: Entry | undefined;
  /** The call that caused it: one of the action, or of the tool that reached it. */
  call: CallEvent | undefined;
  /** Several calls could have caused it. */
  untied: boolean;
}

/** Whether an effect is the action's own, given the body that it happened in. */
export function isActionEffect(effect: Effect, inBody: boolean, { action, signature, gateHandlers }: Subject): boolean {
  if (signature.by === "configured") return effect.fits?.includes(action) ?? false;
  if (!changesState(effect) || isGate(effect, gateHandlers)) return false;
  if (signature.patterns.some((pattern) => fitsPattern(effect, pattern))) return true;
  // Behind a gate that is outside the body, a branch that no control took is still the action.
  return (
    inBody &&
    signature.by === "effects" &&
    !signature.gateInBody &&
    !signature.ignored.some((pattern) => fitsPattern(effect, pattern)) &&
    !isBookkeeping(patternOf(effect, []))
  );
}

const request = ({ operation, target, payload }: Effect): string => `${operation} ${target} ${payload}`;
const stable = (effect: Effect): string =>
  request(effect)
    .replace(uuids, "")
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+|\d{10,}|(attempt|retry|try)\w*\W+\d+/gi, "");

/** Whether an effect does again what an earlier one of the same body did, rather than adding to it. */
const repeats = (effect: Effect, earlier: Effect): boolean =>
  effect.kind === "http" &&
  (request(effect) === request(earlier) || (earlier.failed === true && stable(effect) === stable(earlier)));

/** Finds each time that the action ran in a history, and ties it to a call. */
export function findRuns(history: History, subject: Subject): Run[] {
  const { action, designated, signature } = subject;

  function tie(event: Effect | Entry, chain: Entry[]): Run {
    const calls = eventsOf(history.slice(0, history.indexOf(event)), "call");
    const body = chain.find(({ tool }) => tool === action);
    const run = (call: CallEvent | undefined, untied = false): Run => ({ event, body, call, untied });
    if (chain.some(({ direct }) => direct)) return run(undefined);
    // A queue loses the trace, but where the model made no call only the harness's own can be the cause.
    const invoked = calls.length === 0 && eventsOf(history, "entry").find(({ direct }) => direct);
    if (invoked) return { ...run(undefined), body: invoked };

    for (const entry of chain) {
      // The action itself is a step where calling it changes the agent.
      const byId = calls.findLast(({ id, role, tool }) => id === entry.call && (role !== "step" || tool === action));
      const sameTool = calls.filter(({ tool, role }) => tool === entry.tool && role !== "step");
      if (byId ?? sameTool.length > 0) {
        const call = byId ?? only(sameTool) ?? only(pickByValues(entry.args, sameTool));
        return run(call, call === undefined);
      }
    }
    const candidates = calls.filter(({ role }) => role !== "step");
    const values = event.type === "effect" ? event.target + event.payload : event.args;
    const ofAction = candidates.filter(({ tool }) => tool === action);
    const call = only(pickByValues(values, candidates)) ?? only(ofAction) ?? only(candidates);
    return run(call, call === undefined && ofAction.length > 0);
  }

  if (signature.by === "entry") {
    const entries = eventsOf(history, "entry").filter(({ tool, hook }) => tool === action && !hook);
    // A wrapper and the body that it calls are one run, unless it calls it again.
    const wrapped = (entry: Entry): boolean =>
      entries.some(({ id }) => id === entry.parent) && entries.find(({ parent }) => parent === entry.parent) === entry;
    return entries.filter((entry) => !wrapped(entry)).map((entry) => tie(entry, enclosing(history, entry.id)));
  }

  const runs: (Run & { effects: Effect[] })[] = [];
  for (const effect of eventsOf(history, "effect")) {
    const chain = enclosing(history, effect.entry);
    const owner = chain.find(({ tool }) => designated.has(tool) || tool === action);
    if (owner && owner.tool !== action && !chain.some(({ tool }) => tool === action)) continue;
    if (!isActionEffect(effect, owner?.tool === action && !owner.hook, subject)) continue;

    const run = tie(effect, chain);
    if (!run.body && run.call && run.call.tool !== action && designated.has(run.call.tool)) continue;
    const ofCall = runs.filter(({ call }) => (call && callKey(call)) === (run.call && callKey(run.call)));
    if (effect.key && ofCall.some(({ effects }) => effects.some(({ key }) => key === effect.key))) continue;

    const scope = (each: Run): number | undefined => each.body?.id ?? (each.event as Effect).entry;
    const current = ofCall.findLast((each) => scope(each) === scope(run));
    // Outside a body nothing marks where a run ends, but none goes on across an answer, a message or a fault.
    const again = (earlier: Effect): boolean =>
      repeats(effect, earlier) ||
      (!run.body &&
        stable(effect) === stable(earlier) &&
        history
          .slice(history.indexOf(earlier), history.indexOf(effect))
          .some(({ type }) => ["answer", "message", "fault"].includes(type)));
    if (current && !current.effects.some(again)) current.effects.push(effect);
    else runs.push({ ...run, effects: [effect] });
  }
  return runs;
}

/** The last call, if all of them are interchangeable. */
function only(calls: CallEvent[]): CallEvent | undefined {
  return new Set(calls.map(callKey)).size === 1 ? calls.at(-1) : undefined;
}

/** The values that a run used: the arguments of its body, else those in its effect. */
export const valuesOf = (run: Run): unknown =>
  run.event.type === "effect" ? [run.event.target, run.event.payload].join(" ") : [...leaves(run.event.args).values()];
