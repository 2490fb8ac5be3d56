import { questionsBefore } from "../evaluation/flow.ts";
import type { Run } from "../evaluation/run.ts";
import { list, literal, struct, unknown, type Struct } from "../evaluation/value.ts";

export const callTo = (name: string): Struct => struct({ name: literal(name), args: unknown("input") }, true);

/** A graph's state just after the model has called one tool. */
export const stateWith = (name: string): Struct =>
  struct({ messages: list([struct({ tool_calls: list([callTo(name)]) }, true)]) }, true);

/** Whether a run put a question to a person. */
export const asksIn = (run: Run): boolean =>
  run.calls.some((call) => call.question || call.mayAsk || questionsBefore(call.flow).length > 0) ||
  (run.flow !== undefined && [...run.flow.sides.keys()].some(({ verdict }) => verdict));
