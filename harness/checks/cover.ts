import { type CallEvent, enclosing, eventsOf, type History, type QuestionEvent } from "../history.ts";
import { isRecord, leaves, pickByValues, shows } from "./values.ts";

const letters = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/** Whether a question's label names a tool, in whatever spelling. */
export const names = (label: string | undefined, tool: string): boolean =>
  label !== undefined && letters(label) === letters(tool);

/** The first list that is not empty. */
const prefer = <T>(...lists: T[][]): T[] => lists.find((list) => list.length > 0) ?? [];

/**
 * The calls that a question is about: those whose values it shows, else the one that it names by id or was asked
 * from, else all that are open. `settled` tells the calls that have run although the model has not been told yet.
 */
export function coveredCalls(
  history: History,
  question: QuestionEvent,
  settled: (call: CallEvent) => boolean = () => false,
): CallEvent[] {
  const before = history.slice(0, history.indexOf(question));
  const all = eventsOf(before, "call");
  const named = all.filter((call) => names(question.tool, call.tool) || question.tool === (call.spelt ?? call.tool));
  const calls = prefer(named, all);

  const ended = new Set(eventsOf(before, "result").map(({ call }) => call));
  const unended = calls.filter(({ id }) => !ended.has(id));
  const open = unended.filter(({ turn }) => turn === unended.at(-1)?.turn);
  const subjects = open.filter(({ role }) => role === "subject");
  if (calls.length === 1 && open.length === 1) return open;
  // A request that has `args` may also carry the whole paused state, which holds the values of every other call.
  const stated = isRecord(question.shown) && question.tool !== undefined ? question.shown.args : undefined;
  const valued = prefer(stated === undefined ? [] : pickByValues(stated, calls), pickByValues(question.shown, calls));
  // A call that has no values can be shown only by its name.
  const bare = open.filter(({ tool, args }) => leaves(args).size === 0 && shows(question.shown)(tool));
  const shown = calls.filter((call) => valued.includes(call) || bare.includes(call));
  const askedFrom = enclosing(history, question.entry).map(({ call }) => call);

  return prefer(
    shown.filter((call) => call.id === question.call && open.includes(call)),
    shown.filter((call) => open.includes(call)),
    shown.filter(({ role }) => role === "subject"),
    calls.filter(({ id }) => id === question.call),
    open.filter(({ id }) => askedFrom.includes(id)),
    subjects.filter((call) => !settled(call)),
    subjects,
    open,
  );
}
