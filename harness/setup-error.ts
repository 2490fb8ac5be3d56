/** Bad input. The message gives the cause and the next step; the command prints it alone and exits 2. */
export class SetupError extends Error {
  override name = "SetupError";
}

/** Knows one by its name, since an adapter of the user's has its own copy of the class. */
export const isSetupError = (error: unknown): error is SetupError =>
  error instanceof Error && error.name === "SetupError";
