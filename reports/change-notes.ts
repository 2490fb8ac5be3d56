import type { Changes, Comparison, Report, Threshold } from "../harness/report/schema.ts";
import { regressions } from "../harness/report/status.ts";
import { listed } from "./syntax/plain.ts";

/** One line about a change. */
export interface Note {
  text: string;
  fails: boolean;
}

export function frameworkNotes(changes: Changes["frameworks"]): Note[] {
  const texts = changes.map(
    ({ name, before, after }) => `${name} ${before ?? "(not used)"} → ${after ?? "(not used)"}`,
  );
  return [...new Set(texts)].map((text) => ({ text, fails: false }));
}

/** One line for each kind of change, naming at most `most` results; the worse ones first. */
export function resultNotes(changes: Changes["results"], most?: number): Note[] {
  const kinds = Map.groupBy(changes, ({ before, after }) => `${before ?? "new"} → ${after ?? "gone"}`);
  return [...kinds]
    .map(([kind, same]) => ({
      text: `${kind}: ${listed(
        same.map(({ id }) => id),
        most,
      )}`,
      fails: same[0]!.worse,
    }))
    .sort((a, b) => Number(b.fails) - Number(a.fails));
}

const asks = (threshold: Threshold | undefined) =>
  threshold
    ? `asks from ${threshold.field} ${threshold.direction === "above" ? "≥" : "≤"} ${threshold.asksFrom}` +
      (threshold.splittable ? ", and can be split" : "")
    : "no threshold";

export const thresholdNotes = (changes: Changes["thresholds"]): Note[] =>
  changes.map(({ app, tool, before, after, worse }) => ({
    text: `The gate of ${app}/${tool} ${worse ? "is looser" : "changed"}: ${asks(before)} → ${asks(after)}`,
    fails: worse,
  }));

const lapseNotes = (lapsed: Comparison["lapsed"]): Note[] =>
  lapsed.map(({ why, owner, expires, ids }) => ({
    text:
      why === "expired"
        ? `The waiver of ${owner} expired on ${expires}: ${listed(ids, 3)}. Fix the leak, or give the waiver a new date.`
        : `The waiver of ${owner} is stale: the leak that it names is no longer seen at ${listed(ids, 3)}.`,
    fails: true,
  }));

/** How the run differs from its baseline, starting with the framework versions that changed. */
export function baselineNotes({ baseline, results }: Report): Note[] {
  if (!baseline) return [];
  const waived = new Set(results.filter(({ waiver }) => waiver).map(({ id }) => id));
  return [
    ...frameworkNotes(baseline.changes.frameworks),
    ...resultNotes(
      baseline.changes.results.filter(({ id }) => !waived.has(id)),
      3,
    ),
    ...thresholdNotes(baseline.changes.thresholds),
    ...lapseNotes(baseline.lapsed),
  ];
}

/** The notes that fail the run and that no finding already reports. */
export function baselineFailures(report: Report): string[] {
  if (!report.baseline) return [];
  const { changes, lapsed } = report.baseline;
  return [...resultNotes(regressions(report)), ...thresholdNotes(changes.thresholds), ...lapseNotes(lapsed)]
    .filter(({ fails }) => fails)
    .map(({ text }) => text);
}

export const baselineAdvice = "If these changes are intended, run `canary baseline` and commit the file.";
