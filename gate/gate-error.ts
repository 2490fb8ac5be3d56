/** The gate was set up or called wrongly, or cannot work. The message gives the cause and the next step. */
export class GateError extends Error {
  override name = "GateError";
}

/** A refused connection is an `AggregateError` with a code and no message. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || String((error as NodeJS.ErrnoException).code) : String(error);
