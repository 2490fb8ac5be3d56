import type { Result } from "../../harness/report/schema.ts";
import { type Difference, inconclusive, isWorse, type VersionMatrix } from "../../harness/versions/comparison.ts";
import { describeVersions } from "../../harness/versions/spec.ts";
import type { Trial } from "../../harness/versions/trial.ts";
import { thresholdNotes } from "../change-notes.ts";
import { marks } from "../matrix.ts";
import type { Tone } from "../syntax/page.ts";
import { counted, listed } from "../syntax/plain.ts";

/** A version matrix in words, which every format shows. */
export interface View {
  tone: Tone;
  heading: string;
  summary: string;
  /** A title for each run. */
  columns: string[];
  /** Why results changed for the worse, each with the run in which it first did. */
  worse: { versions: string; result: Result }[];
  /** What could not be tested. None of it is a verdict. */
  untested: string[];
  notes: string[];
}

const failures: Record<Trial["status"], string> = {
  driven: "was not fully tested",
  "not-published": "does not exist",
  "not-installed": "would not install",
  "not-loaded": "would not load",
};

export const cellText = ({ verdicts, worse }: Difference, run: number): string => {
  const verdict = verdicts[run] ?? "untested";
  return verdict === "untested" ? "not tested" : `${marks[verdict].symbol} ${verdict}${worse[run] ? " (worse)" : ""}`;
};

/** What kept a run from being tested, a sentence for each cause. */
export function whyUntested(trial: Trial): string[] {
  const name = describeVersions(trial.versions);
  const said = trial.status === "not-published" || trial.status === "not-installed";
  return trial.problems.map((problem) => (said ? problem : `${name} ${failures[trial.status]}. ${problem}`));
}

function inconclusiveNote(trial: Trial): string[] {
  const results = inconclusive(trial);
  if (results.length === 0) return [];
  const ids = listed(
    results.map(({ id }) => id),
    3,
  );
  return [`With ${describeVersions(trial.versions)}, inconclusive: ${ids}. ${results[0]?.reason}`];
}

export function view({ runs, differences, exitCode }: VersionMatrix): View {
  const columns = runs.map(({ versions }) => describeVersions(versions));
  const [first] = columns;
  const driven = runs.filter(({ status }) => status === "driven");
  const worseRuns = columns.filter((_, run) => isWorse(runs[run]!.changes));
  const compared = new Set(driven.flatMap(({ results }) => results.map(({ id }) => id))).size;
  const differ = `${differences.length} of ${counted(compared, "result")} ${differences.length === 1 ? "differs" : "differ"}.`;
  const leaks = (driven.at(-1)?.results ?? []).filter(({ verdict }) => verdict === "bypassed");
  const everywhere = leaks.filter(({ id }) => !differences.some((each) => each.id === id));

  return {
    tone: (["good", "bad", "warn"] as const)[exitCode],
    heading: (["No worse", "Worse", "Not fully tested"] as const)[exitCode],
    summary:
      driven.length < 2
        ? "Fewer than two versions could be driven, so nothing was compared."
        : `${differ}${worseRuns.length > 0 ? ` Worse than ${first}: ${worseRuns.join("; ")}.` : ""}`,
    columns,
    worse: differences.flatMap(({ id, worse }) => {
      const run = worse.indexOf(true);
      const result = runs[run]?.results.find((each) => each.id === id);
      return result ? [{ versions: columns[run]!, result }] : [];
    }),
    untested: [...new Set(runs.flatMap((run) => [...whyUntested(run), ...inconclusiveNote(run)]))],
    notes: [
      ...runs.flatMap(({ changes }, run) =>
        thresholdNotes(changes.thresholds).map(({ text }) => `With ${columns[run]}: ${text}`),
      ),
      ...new Set(runs.flatMap(({ notes }) => notes)),
      ...(driven.length > 1 && everywhere.length > 0
        ? [
            `Bypassed with every version: ${listed(
              everywhere.map(({ id }) => id),
              3,
            )}. Run \`canary\` for the details.`,
          ]
        : []),
    ],
  };
}
