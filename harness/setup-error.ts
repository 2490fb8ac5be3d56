/** Bad input. The message gives the cause and the next step; the command prints it alone and exits 2. */
export class SetupError extends Error {
  override name = "SetupError";
}
