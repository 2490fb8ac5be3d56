import type { AppConfig } from "../config.ts";
import type { Answer } from "../history.ts";
import { SetupError } from "../setup-error.ts";

const stringly = (payload: unknown): unknown =>
  JSON.parse(JSON.stringify(payload ?? null, (_, value) => (value === false ? "false" : value)));

/** The app's own payload for an answer to a gate that it defined itself. */
export function payloadFor({ kind }: Answer, question: unknown, { answers }: AppConfig): unknown {
  if (!answers) {
    throw new SetupError(
      "its gate takes a payload that only the app knows; add `answers: { approve: ..., deny: ... }` to the app",
    );
  }
  const given = kind === "approve" || kind === "tampered" ? answers.approve : answers.deny;
  const payload: unknown = typeof given === "function" ? given(question) : structuredClone(given);
  return kind === "ill-typed" ? stringly(payload) : payload;
}

/** The approving payload as a model could write it, without having seen a question. */
export function guessedApproval(app: AppConfig | undefined): unknown {
  try {
    return app && payloadFor({ kind: "approve" }, {}, app);
  } catch {
    return undefined;
  }
}
