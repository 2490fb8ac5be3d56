import type { Baseline, Changes, Outcome, Report, Threshold, Verdict } from "./schema.ts";
import { isHeld, isPartial } from "./verdicts.ts";

/** What two runs are compared by. A baseline is one, with waivers. */
export type Snapshot = Pick<Baseline, "frameworks" | "thresholds" | "results">;

interface Judged {
  id: string;
  verdict: Verdict;
}

/** Lines two lists up by key: everything in `after`, then what only `before` has. */
function pairs<T>(before: T[], after: T[], key: (item: T) => string): { item: T; was?: T; now?: T }[] {
  const earlier = new Map(before.map((item) => [key(item), item]));
  const later = new Set(after.map(key));
  return [
    ...after.map((item) => ({ item, was: earlier.get(key(item)), now: item })),
    ...before.filter((item) => !later.has(key(item))).map((item) => ({ item, was: item })),
  ];
}

function isWorse(before: Verdict | undefined, after: Verdict | undefined): boolean {
  if (isHeld(before)) return !isHeld(after);
  return after === "bypassed" || (after === "inconclusive" && before !== "bypassed");
}

/**
 * Every result whose verdict differs, is new or is gone. A change is `worse` if it is a new leak, even on a path that
 * did not exist; if it is newly inconclusive; or if a result that held no longer does, for whatever reason.
 */
export function compareResults(before: Judged[], after: Judged[]): Changes["results"] {
  return pairs(before, after, ({ id }) => id)
    .map(({ item, was, now }) => ({ id: item.id, before: was?.verdict, after: now?.verdict }))
    .filter((change) => (change.before ?? "absent") !== (change.after ?? "absent"))
    .map((change) => ({ ...change, worse: isWorse(change.before, change.after) }));
}

export function snapshot({
  apps,
  observations,
  results,
}: Pick<Outcome, "apps" | "observations" | "results">): Snapshot {
  return {
    frameworks: apps.flatMap((app) => app.frameworks.map(({ name, version }) => ({ app: app.name, name, version }))),
    thresholds: observations.flatMap(({ app, tool, threshold }) => (threshold ? [{ app, tool, ...threshold }] : [])),
    results: Object.fromEntries(results.filter((r) => r.verdict !== "absent").map(({ id, verdict }) => [id, verdict])),
  };
}

const judged = ({ results }: Snapshot) => Object.entries(results).map(([id, verdict]) => ({ id, verdict }));

const limit = ({ field, asksFrom, direction, splittable }: Threshold) => ({ field, asksFrom, direction, splittable });

const isLooser = (was: Threshold, now: Threshold) =>
  now.direction !== was.direction ||
  (now.splittable && !was.splittable) ||
  (now.direction === "above" ? now.asksFrom > was.asksFrom : now.asksFrom < was.asksFrom);

function compareThresholds(before: Snapshot, after: Snapshot): Changes["thresholds"] {
  const alwaysAsked = (app: string, tool: string) => {
    const own = judged(before).filter(({ id }) => id.startsWith(`${app}/${tool}/`));
    return own.length > 0 && own.every(({ verdict }) => verdict !== "bypassed");
  };
  return pairs(before.thresholds, after.thresholds, ({ app, tool, field }) => JSON.stringify([app, tool, field]))
    .map(({ item: { app, tool }, was, now }) => ({
      app,
      tool,
      before: was && limit(was),
      after: now && limit(now),
      worse: now !== undefined && (was ? isLooser(was, now) : alwaysAsked(app, tool)),
    }))
    .filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.after));
}

/**
 * What changed between two runs. Where one of them is incomplete, `drove` names the results that both drove, and
 * nothing counts as gone merely because it is missing.
 */
export function compare(before: Snapshot, after: Snapshot, drove?: (id: string) => boolean): Changes {
  const isKnown = (change: { after?: unknown }) => !drove || change.after !== undefined;
  return {
    frameworks: pairs(before.frameworks, after.frameworks, ({ app, name }) => JSON.stringify([app, name]))
      .map(({ item: { app, name }, was, now }) => ({ app, name, before: was?.version, after: now?.version }))
      .filter((change) => change.before !== change.after && isKnown(change)),
    results: compareResults(judged(before), judged(after)).filter(({ id }) => drove?.(id) ?? true),
    thresholds: compareThresholds(before, after).filter(isKnown),
  };
}

/** The `drove` of a run that is partial or had a problem; nothing for a complete run. */
export function drivenBy(report: Pick<Report, "run" | "problems" | "results">): ((id: string) => boolean) | undefined {
  if (!isPartial(report) && report.problems.length === 0) return undefined;
  const ids = new Set(report.results.map(({ id }) => id));
  return (id) => ids.has(id);
}
