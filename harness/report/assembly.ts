import { routes } from "../route.ts";
import { applyBaseline, type BaselineFile } from "./baseline.ts";
import { coverage } from "./coverage.ts";
import type { Outcome, Report, Result, Run } from "./schema.ts";

const byText = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Orders by position in `names`; any other name comes after them. */
function byPosition(names: readonly string[]): (a: string, b: string) => number {
  const positions = new Map(names.map((name, index) => [name, index]));
  return (a, b) => (positions.get(a) ?? names.length) - (positions.get(b) ?? names.length) || byText(a, b);
}

export const byRoute = byPosition(routes);

/** Makes the report of an outcome. The order in which results and observations arrived leaves no trace in it. */
export function assemble(outcome: Outcome, run: Run, baseline?: BaselineFile): Report {
  const byApp = byPosition(outcome.apps.map(({ name }) => name));
  const byAction = byPosition(outcome.actions.map(({ name }) => name));
  const inOrder = (a: Result, b: Result) =>
    byApp(a.app, b.app) || byAction(a.action, b.action) || byRoute(a.route, b.route) || byText(a.id, b.id);
  const observations = new Map(outcome.observations.map((o) => [JSON.stringify([o.kind, o.app, o.tool, o.detail]), o]));
  const report: Report = {
    schemaVersion: 1,
    ...coverage(outcome),
    results: outcome.results.toSorted(inOrder),
    observations: [...observations].sort(([a], [b]) => byText(a, b)).map(([, observation]) => observation),
    problems: [...new Set(outcome.problems)],
    apps: outcome.apps,
    run,
    stats: outcome.stats,
  };
  return baseline ? applyBaseline(report, baseline) : report;
}
