import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { type Session, withSession } from "../../harness/controller/session.ts";
import { type Survey, survey } from "../../harness/controller/survey.ts";
import { SetupError } from "../../harness/setup-error.ts";

/** An app as discovery mapped it, or else why it could not. */
export type Trial = { survey: Survey; failure?: undefined } | { survey?: undefined; failure: string };

/** A config must designate something, and no model is offered a tool of this name. */
export const noAction = "(none yet)";

/** Lets `work` explore the apps of a config, in containment and in `root`. Nothing is written there. */
export async function withTrials<T>(
  root: string,
  config: string,
  work: (attempt: (app: string) => Promise<Trial>, session: Session) => Promise<T>,
): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "route-canary-init-")));
  const file = join(folder, "canary.config.ts");
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  // Messages give paths from the config's folder, and the real config will be in `root`.
  const fromRoot = (message: string): string =>
    message.replaceAll(`${relative(folder, root).replaceAll(sep, "/")}/`, "./").replaceAll(file, "The config");
  const attempt = (session: Session) => (app: string) =>
    survey(session, app).then(
      (found): Trial => ({ survey: found }),
      (error: unknown): Trial => {
        if (error instanceof SetupError) return { failure: fromRoot(error.message) };
        throw error;
      },
    );

  // The session ends the process on these, so the `finally` below would not be reached.
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) process.once(signal, remove);
  try {
    writeFileSync(file, config);
    return await withSession(file, 1, (session) => work(attempt(session), session), undefined, root);
  } catch (error) {
    throw error instanceof SetupError ? new SetupError(fromRoot(error.message)) : error;
  } finally {
    for (const signal of signals) process.off(signal, remove);
    remove();
  }
}
