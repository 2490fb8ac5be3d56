import type { Outcome, Run } from "../report/schema.ts";
import type { Overrides } from "../versions/redirect.ts";
import { type Session, withSession } from "./session.ts";

export interface DriveOptions {
  /** The config's absolute path. */
  config: string;
  /** Result ids, or prefixes of them that end at a slash. */
  only?: string[] | undefined;
  shard?: Run["shard"];
  workers?: number | undefined;
  overrides?: Overrides | undefined;
  onProgress?: ((progress: { app: string; done: number; total: number }) => void) | undefined;
}

/** Drives a config's apps. Throws a `SetupError` for a bad config; an app that cannot be driven becomes a problem. */
export function drive(options: DriveOptions): Promise<Outcome> {
  // Imported only now, so that it loads while the sandboxes start.
  const loading = import("./outcome.ts");
  const work = async (session: Session): Promise<Outcome> => (await loading).outcomeOf(session, options);
  return withSession(options.config, options.workers, work, options.overrides);
}
