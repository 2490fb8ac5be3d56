import * as z from "zod";

const count = z.int().nonnegative();

const change = z.strictObject({
  stakes: z.enum(["low", "high"]),
  undo: z.enum(["easy", "hard"]),
  /** The effect leaves the workspace, as an email or a payment does. That makes it high and hard. */
  external: z.boolean().optional(),
  /** What it acts on. If tools made all of these in this turn, it is low and easy. */
  targets: z.array(z.string()).optional(),
  /** How many rows or items of `table` it changes, out of `total`. */
  rows: z.strictObject({ table: z.string(), count, total: count.optional() }).optional(),
  /** Why its reach cannot be counted. Always held. */
  uncounted: z.string().optional(),
  /** The sensitive things that it touches. Always held. */
  sensitive: z.array(z.string()).optional(),
  /** Lines that go and lines that come. Shown to the reviewer, and kept in the receipt. */
  diff: z.strictObject({ before: z.array(z.string()), after: z.array(z.string()) }).optional(),
});

export type Change = z.infer<typeof change>;

/** What a call would do. One that is forbidden never runs, and nobody can approve it. */
export type Impact = "read-only" | "forbidden" | Change;

/** What `regenerate` gets to work from. */
export interface Attempt {
  intent: string;
  /** The messages that led to the call, where the framework passes them to tools. */
  messages?: unknown[];
  signal: AbortSignal;
}

/** How the gate judges the calls of one tool. If any function here throws, the call does not run unasked. */
export interface Policy<Args = unknown> {
  impact: Impact | ((args: Args) => Impact | Promise<Impact>);
  /** The targets that a finished call made. */
  creates?(result: unknown, args: Args): string[];
  /** Asks the model for the call again, without running it. Resolves to `undefined` if it makes no such call. */
  regenerate?(attempt: Attempt): Promise<unknown>;
  /** The part of the arguments that regenerated calls must share, as JSON. By default, all of them. */
  essence?(args: Args): unknown;
  /** Whether this error from the tool proves that nothing changed. Otherwise the outcome is unknown. */
  didNothing?(error: unknown, args: Args): boolean | Promise<boolean>;
}

/** Evaluates a policy. A misspelt or missing field throws, so that it cannot read as "low". */
export async function impactOf(policy: Policy, args: unknown): Promise<Impact> {
  const impact = typeof policy.impact === "function" ? await policy.impact(structuredClone(args)) : policy.impact;
  if (impact === "read-only" || impact === "forbidden") return impact;
  const parsed = change.safeParse(impact);
  if (!parsed.success) throw new TypeError(`its impact is malformed: ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
