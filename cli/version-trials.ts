import { resolve } from "node:path";
import { Command } from "commander";
import { describeVersions } from "../harness/versions/spec.ts";
import type { Trials } from "../harness/versions/trial.ts";
import { withProgress } from "./progress.ts";
import { defaultConfig } from "./run-canary.ts";

export interface TrialFlags {
  config: string;
  out: string;
  only?: string[];
}

/** A command that runs a config against other versions. */
export const trialCommand = (name: string): Command =>
  new Command(name)
    .option("--config <file>", "the config", defaultConfig)
    .option("--out <dir>", "the folder for the reports", "canary-report")
    .option(
      "--only <id>",
      "drive only the results under a prefix such as app/action/route; repeatable",
      (id, ids?: string[]) => [...(ids ?? []), id],
    );

/** Runs `work` with the config's trials, showing their progress. */
export async function withTrials<T>({ config, only }: TrialFlags, work: (trials: Trials) => Promise<T>): Promise<T> {
  const { Trials } = await import("../harness/versions/trial.ts");
  return withProgress((show) =>
    work(
      new Trials({
        config: resolve(config),
        only,
        onProgress: (versions, progress) => show?.({ ...progress, app: describeVersions(versions) }),
      }),
    ),
  );
}
