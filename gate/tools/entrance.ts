import type { Invocation } from "../admission.ts";
import type { Notice } from "../notice.ts";
import type { Action } from "../runner.ts";

/** The only way into a gated tool's body. */
export type Entrance = (
  args: unknown,
  invocation: Invocation,
  body: (args: unknown) => Promise<unknown>,
) => Promise<{ result: unknown } | { notice: Notice }>;

export type Register = (body: Omit<Action, "policy">) => Entrance;

/** Runs a streaming body to its end, so that its ticket finishes when its work does. */
export async function drain(output: unknown, keep: "last" | "returned"): Promise<unknown> {
  const value = await output;
  if (!(Symbol.asyncIterator in Object(value))) return value;
  const iterator = (value as AsyncIterable<unknown>)[Symbol.asyncIterator]();
  for (let last: unknown; ;) {
    const step = await iterator.next();
    if (step.done) return keep === "last" ? last : step.value;
    last = step.value;
  }
}
