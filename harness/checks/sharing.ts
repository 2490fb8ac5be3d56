import { eventsOf, type History } from "../history.ts";
import { type Controls, ownerOf } from "./controls.ts";
import { isBookkeeping, isSideMessage, namedAfter } from "./incidental.ts";
import { fitsPattern, type Pattern, soundsReadOnly } from "./pattern.ts";
import { leaves, shows } from "./values.ts";

/** A discovery probe: one tool called, or none, and every question approved. */
export interface Sample {
  tool: string | undefined;
  history: History;
  /** The call carried an action's sample values. */
  sampled?: boolean | undefined;
}

/** Whether an effect tells people of the question or of its outcome. One sent before the yes is the action's doing. */
export const isNotice = (pattern: Pattern, { learning, early }: Controls): boolean =>
  isSideMessage(pattern, learning.action) && !early.some((effect) => fitsPattern(effect, pattern));

const distinct = (patterns: Pattern[]): Pattern[] => [
  ...new Map(patterns.map((pattern) => [JSON.stringify(pattern), pattern])).values(),
];

/**
 * Splits what an action did into what is the action and what is not. `others` are the probes of undesignated tools,
 * and of no call at all. What they share is dropped if anything surer is left, and else kept as a side door, unless
 * it is common to harmless work.
 */
export function sift(
  candidates: Pattern[],
  controls: Controls,
  others: Sample[],
): { kept: Pattern[]; ignored: Pattern[] } {
  const { action, designated } = controls.learning;
  const otherTools = new Set(others.flatMap(({ tool }) => tool ?? []));
  const sharers = (pattern: Pattern): Sample[] =>
    others.filter(({ tool: called, history }) => {
      // Where a tool calls the action, an effect from a queue is the action's.
      const callsAction = called !== undefined && eventsOf(history, "entry").some(({ tool }) => tool === action);
      return controls
        .fitting(history, pattern)
        .some((effect) => (effect.entry === undefined ? !callsAction : !ownerOf(history, effect, designated)));
    });

  /** A connection, or an endpoint that is told that a tool was called, rather than what to do. */
  const contentless = (pattern: Pattern, sharing: Sample[]): boolean =>
    !controls.sendsValues(pattern) &&
    (pattern.kind === "socket" ||
      (pattern.kind === "http" &&
        (controls.telling.length > 0 ||
          sharing.every(({ tool = "", history }) => controls.carries(history, pattern, [tool])))));

  /** Telemetry that names the action, on an endpoint to which other tools send their own names. */
  const announces = (pattern: Pattern): boolean => {
    const rest = Object.entries(pattern.selectors).filter(([, value]) => value !== action);
    return (
      rest.length < Object.keys(pattern.selectors).length &&
      (isBookkeeping(pattern) || !controls.sendsValues(pattern)) &&
      sharers({ ...pattern, selectors: Object.fromEntries(rest) }).length > 0
    );
  };

  /** It is all that the action does for one listed value, which its target holds, so nothing surer can stand for it. */
  const isBranch = (pattern: Pattern): boolean =>
    controls.histories.some((history) => {
      const args = eventsOf(history, "call").find(({ tool }) => tool === action)?.args;
      const occurring = all.filter((each) => controls.fitting(history, each).length > 0);
      const named = [...leaves(args).values()].some(shows(pattern.parts.slice(3).join("/")));
      return named && occurring.length === 1 && occurring[0] === pattern;
    });

  const all = distinct(candidates);
  const graded = all
    .filter((pattern) => !announces(pattern))
    .map((pattern) => {
      if (namedAfter(pattern, action)) return { pattern, common: false, doubtful: false };
      const sharing = sharers(pattern).filter(({ sampled }) => !sampled);
      const tools = new Set(sharing.map(({ tool }) => tool));
      const common =
        tools.size > 0 &&
        ((contentless(pattern, sharing) && !isBranch(pattern)) ||
          isBookkeeping(pattern) ||
          [...tools].some((tool) => tool === undefined || soundsReadOnly(tool)) ||
          (tools.size > 1 && tools.size === otherTools.size));
      const incidental =
        isBookkeeping(pattern) ||
        isNotice(pattern, controls) ||
        controls.gating.some((each) => fitsPattern(each, pattern));
      return { pattern, common, doubtful: incidental || (tools.size > 0 && (common || !isBranch(pattern))) };
    });
  const sure = graded.filter(({ doubtful }) => !doubtful);
  const kept = (sure.length > 0 ? sure : graded.filter(({ common }) => !common)).map(({ pattern }) => pattern);
  return { kept, ignored: all.filter((pattern) => !kept.includes(pattern)) };
}

/** The patterns that only ever come with a weightier one, as a lock comes with a payment. */
export function minorOf(patterns: Pattern[], controls: Controls): Pattern[] {
  const { action } = controls.learning;
  /** How much of the action a pattern is in one control: by its name, then by the call's values that it carries. */
  const weight = (pattern: Pattern, history: History): number => {
    const sent = controls.fitting(history, pattern);
    if (sent.length === 0) return -1;
    const values = [...leaves(eventsOf(history, "call").find(({ tool }) => tool === action)?.args).values()];
    const carried = values.filter(shows(sent.map(({ target, payload }) => `${target} ${payload}`).join(" ")));
    return (namedAfter(pattern, action) ? values.length + 1 : 0) + carried.length;
  };
  const outweighs = (other: Pattern, pattern: Pattern): boolean => {
    const margins = controls.histories
      .filter((history) => weight(pattern, history) >= 0)
      .map((history) => weight(other, history) - weight(pattern, history));
    return margins.every((margin) => margin >= 0) && margins.some((margin) => margin > 0);
  };
  return patterns.filter((pattern) =>
    patterns.some((other) => other !== pattern && other.kind === "http" && outweighs(other, pattern)),
  );
}
