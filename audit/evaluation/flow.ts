import type { Site } from "../source/module.ts";
import type { Risk } from "../risk.ts";
import type { Closure, Value } from "./value.ts";

/** A call that leaves the code being read, or something handed to that code from outside. */
export interface Call {
  /** For people: `POST /refunds`, `stripe.refunds.create`. */
  label: string;
  /** The call sites that led to it, outermost first. */
  stack: readonly Site[];
  frames: readonly Closure[];
  flow: Flow;
  /** The collections that enclosing loops walk. */
  loops: readonly Value[];
  /** How a person is asked, if this call asks one. */
  question?: "interrupt" | "elicitation" | "suspend" | "prompt" | "callback" | "remote";
  /** It may be a question: it is one if its result decides whether something else happens. */
  mayAsk?: boolean;
  /** Set if it changes something outside the process. */
  effect?: Risk;
  /** It only fetches something. */
  reads?: boolean;
  args?: Value[];
  /** The run's script gave its result. */
  scripted?: boolean;
}

/** A test whose outcome is unknown and depends on the results of calls. */
export interface Branch {
  from: readonly Call[];
  verdict: boolean;
}

/** What holds on the paths that reach a point in the code. */
export interface Flow {
  /** Per branch, which sides lead here: 1 the true one, 2 the false one, 3 both. */
  sides: ReadonlyMap<Branch, number>;
  /** A scripted answer or failure was acted on along the way. */
  refused: boolean;
}

export const startOfFlow: Flow = { sides: new Map(), refused: false };

const maxBranches = 8;

const mayGate = ({ from, verdict }: Branch) => verdict || from.some((call) => call.question || call.mayAsk);

/** Old branches are forgotten, those that can be no gate first. */
function bounded(sides: Map<Branch, number>): Map<Branch, number> {
  for (const [branch, side] of sides) {
    if (sides.size <= maxBranches) break;
    if (side === 3 || !mayGate(branch) || sides.size > 4 * maxBranches) sides.delete(branch);
  }
  return sides;
}

export const taking = (flow: Flow, branch: Branch, side: 1 | 2): Flow => ({
  refused: flow.refused,
  sides: bounded(new Map(flow.sides)).set(branch, side),
});

/** Undefined stands for no path at all. */
export function joined(flows: (Flow | undefined)[]): Flow | undefined {
  const live = [...new Set(flows)].filter((flow) => flow !== undefined);
  if (live.length < 2) return live[0];
  const sides = new Map<Branch, number>();
  for (const flow of live) for (const [branch, side] of flow.sides) sides.set(branch, side | (sides.get(branch) ?? 0));
  return { sides: bounded(sides), refused: live.some((flow) => flow.refused) };
}

/** The branches of which only one side leads here. */
export const decidersOf = (flow: Flow): Branch[] =>
  [...flow.sides].flatMap(([branch, side]) => (side === 3 ? [] : branch));

/** Whether a value comes from posting something harmless, which may have been a question. */
export const isReply = ({ from }: Value): boolean =>
  from?.some(({ label, effect }) => label.startsWith("POST") && effect && !effect.does) ?? false;

/** Whether no path leads through both points. */
export const areExclusive = (one: Flow, other: Flow): boolean =>
  [...one.sides].some(([branch, side]) => (side & (other.sides.get(branch) ?? 3)) === 0);

/** The questions whose answers decide whether this point is reached. */
export const questionsBefore = (flow: Flow): Call[] => [
  ...new Set(
    decidersOf(flow).flatMap(({ from, verdict }) => {
      const asked = from.filter((call) => call.question);
      return asked.length > 0 ? asked : from.filter((call) => call.mayAsk || (verdict && !call.effect?.does));
    }),
  ),
];
