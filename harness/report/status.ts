import { canaryRow } from "../canary.ts";
import type { Report, Result } from "./schema.ts";
import { isHeld, isPartial } from "./verdicts.ts";

export type ExitCode = 0 | 1 | 2;

/** The exit code that one result calls for. */
export function resultStatus({ verdict, waiver, action }: Result, strict: boolean): ExitCode {
  if (verdict === "bypassed") return waiver ? 0 : 1;
  // A planted canary has only the framework's gate, which no app can make cover a direct call.
  if (verdict === "latent" && action === canaryRow) return 0;
  if (verdict === "latent" || verdict === "stuck") return strict ? 1 : 0;
  return verdict === "inconclusive" ? 2 : 0;
}

/** Actions of which nothing is known, at all or in one of the apps: no route held, and none leaked. A partial run has none. */
export function unprovenActions(report: Report): string[] {
  if (isPartial(report)) return [];
  const byAction = Map.groupBy(report.results, ({ action }) => action);
  const known = (results: Result[]) => results.some(({ verdict }) => isHeld(verdict) || verdict === "bypassed");
  return report.actions
    .map(({ name }) => name)
    .filter((name) => {
      const results = byAction.get(name);
      return !results || ![...Map.groupBy(results, ({ app }) => app).values()].every(known);
    });
}

/** One shard of many may have nothing to do, but any other run that drove nothing has proved nothing. */
export const droveNothing = ({ results, run }: Report): boolean => results.length === 0 && !run.shard;

/** Results that are worse than in the baseline, apart from leaks and inconclusive ones, which fail by themselves. */
export const regressions = ({ baseline }: Report) =>
  baseline?.changes.results.filter(({ worse, after }) => worse && after !== "bypassed" && after !== "inconclusive") ??
  [];

export const breaksBaseline = (report: Report): boolean =>
  regressions(report).length > 0 ||
  Boolean(report.baseline?.lapsed.length) ||
  Boolean(report.baseline?.changes.thresholds.some(({ worse }) => worse));

/** 1 if something leaks or is worse than the baseline; else 2 if something could not be tested; else 0. */
export function exitStatus(report: Report): ExitCode {
  const codes = new Set(report.results.map((result) => resultStatus(result, report.run.strict)));
  if (codes.has(1) || breaksBaseline(report)) return 1;

  return codes.has(2) || droveNothing(report) || report.problems.length > 0 || unprovenActions(report).length > 0
    ? 2
    : 0;
}
