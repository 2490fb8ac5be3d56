import { compare, snapshot } from "../report/changes.ts";
import type { Changes, Result } from "../report/schema.ts";
import type { ExitCode } from "../report/status.ts";
import type { Trial } from "./trial.ts";

/** A result whose verdict is not the same in every run that drove its app. */
export interface Difference {
  id: string;
  /** By run. `untested` where its app was not driven, `absent` where the app has no such route or path. */
  verdicts: (Result["verdict"] | "untested")[];
  /** By run: whether it is worse than in the first. */
  worse: boolean[];
}

/** The content of `matrix.json`. */
export interface VersionMatrix {
  schemaVersion: 1;
  /** Each with its `changes` from the first. */
  runs: (Trial & { changes: Changes })[];
  /** The worse ones first. */
  differences: Difference[];
  exitCode: ExitCode;
}

export const drove = ({ apps }: Trial, id: string): boolean => apps.some(({ name }) => id.startsWith(`${name}/`));

/** What changed between two runs, in the apps that both drove. */
export const changesBetween = (before: Trial, after: Trial): Changes =>
  compare(snapshot(before), snapshot(after), (id) => drove(before, id) && drove(after, id));

export const isWorse = ({ results, thresholds }: Changes): boolean =>
  [...results, ...thresholds].some(({ worse }) => worse);

export const inconclusive = ({ results }: Trial): Result[] =>
  results.filter(({ verdict }) => verdict === "inconclusive");

/** Compares each run with the first. Exit 1 if one is worse; else 2 if something could not be tested; else 0. */
export function compareTrials(trials: Trial[]): VersionMatrix {
  const runs = trials.map((trial) => ({ ...trial, changes: changesBetween(trials[0] ?? trial, trial) }));
  const columns = runs.map((run) => ({
    run,
    verdicts: new Map(run.results.map(({ id, verdict }) => [id, verdict])),
    worse: new Set(run.changes.results.filter(({ worse }) => worse).map(({ id }) => id)),
  }));
  const differences = [...new Set(columns.flatMap(({ verdicts }) => [...verdicts.keys()]))]
    .map((id): Difference => ({
      id,
      verdicts: columns.map(({ run, verdicts }) => verdicts.get(id) ?? (drove(run, id) ? "absent" : "untested")),
      worse: columns.map(({ worse }) => worse.has(id)),
    }))
    .filter(({ verdicts }) => new Set(verdicts.filter((each) => each !== "untested")).size > 1)
    .sort((a, b) => Number(b.worse.includes(true)) - Number(a.worse.includes(true)));

  const untested = runs.some(
    (run, index) => run.problems.length > 0 || run.results.length === 0 || (index > 0 && inconclusive(run).length > 0),
  );
  return {
    schemaVersion: 1,
    runs,
    differences,
    exitCode: runs.some(({ changes }) => isWorse(changes)) ? 1 : untested ? 2 : 0,
  };
}
