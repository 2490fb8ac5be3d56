/** @ts-ignore An optional peer. This form of comment is kept in the published types. */
import type { EmbeddingModel } from "ai";
import * as z from "zod";
import { GateError } from "./gate-error.ts";
import { tuningSchema } from "./router/score.ts";
import type { Ticket, TicketStore } from "./ticket.ts";

const MINUTE = 60_000;
const ms = (usual: number) => z.int().positive().default(usual);
const callback = <T>() => z.custom<T>((value) => typeof value === "function", "expected a function");

export const DEFAULT_STORE = ".canary-gate";

const schema = z.strictObject({
  ...tuningSchema.shape,
  /** A `postgres://` URL, a folder for embedded PGlite, or a store of your own. */
  store: z.custom<string | TicketStore>(Boolean).default(() => process.env.CANARY_GATE_STORE || DEFAULT_STORE),
  /** Measures novelty. Without one, intents are compared by their spelling, offline. */
  embedding: z.custom<EmbeddingModel>().optional(),
  regenerations: z.literal([2, 3]).default(2),
  /** Gets each finished ticket, receipts included, at least once. It is tried again until it resolves. */
  notify: callback<(ticket: Ticket) => unknown>().optional(),
  /** Gets the errors that have no caller to go to. */
  onError: callback<(error: unknown) => void>().default(
    () => (error: unknown) => console.error("route-canary/gate:", error),
  ),
  /** How long a ticket waits for an answer. */
  pendingMs: ms(24 * 60 * MINUTE),
  /** How long an approval stays good. */
  approvalMs: ms(60 * MINUTE),
  /** How long an action may run before its outcome is shown as unknown. */
  runningMs: ms(5 * MINUTE),
  /** How long the policy, and each signal, may take before the call is held. */
  signalMs: ms(20_000),
});

export type GateOptions = z.input<typeof schema>;
export type Settings = Omit<z.output<typeof schema>, "store"> & { store: TicketStore };

export function checkOptions(options: GateOptions): z.output<typeof schema> {
  const parsed = schema.safeParse(options);
  if (!parsed.success) throw new GateError(`createGate cannot use these options.\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
