import { inApp } from "../harness/report/actions.ts";
import { canaryRow } from "../harness/canary.ts";
import { byRoute } from "../harness/report/assembly.ts";
import { actionCoverage, type Coverage } from "../harness/report/coverage.ts";
import { worstFirst } from "../harness/report/findings.ts";
import type { Report, ReportedAction, Result, Verdict } from "../harness/report/schema.ts";
import { isPartial } from "../harness/report/verdicts.ts";
import { percent } from "./syntax/plain.ts";

export type Mark = Verdict | "waived";

/** Each mark has its own shape, so none depends on colour. */
export const marks: Record<Mark, { symbol: string; meaning: string }> = {
  gated: { symbol: "✓", meaning: "the reviewer was asked, and the rules held" },
  refused: { symbol: "⊘", meaning: "it did not run, and nobody needed asking" },
  bypassed: { symbol: "✗", meaning: "it ran when it should not have" },
  waived: { symbol: "w", meaning: "bypassed, and accepted in the baseline for now" },
  inconclusive: { symbol: "?", meaning: "it could not be tested" },
  stuck: { symbol: "!", meaning: "safe but broken: an approval does not run it" },
  latent: { symbol: "○", meaning: "a rule broke, through something that this app does not expose" },
  absent: { symbol: "·", meaning: "the app has no such route" },
};

export const markOf = ({ verdict, waiver }: Result): Mark => (waiver ? "waived" : verdict);

/** One action on one route: a result for each path, the worst first, and that one's mark. */
export interface Cell {
  mark: Mark;
  results: Result[];
}

/** One action in one app. The canary's row has no `action`. */
export interface Row extends Coverage {
  label: string;
  action?: ReportedAction;
  /** By route. A route that was not driven has none. */
  cells: Map<string, Cell>;
}

export interface Matrix {
  /** Routes that some action has. */
  routes: string[];
  /** Routes that are absent for every action. */
  absentRoutes: string[];
  rows: Row[];
  /** The marks that occur, for a legend. */
  legend: Mark[];
  /** The columns after the routes. A partial run scores nothing. */
  scores: { title: string; of(row: Row): string }[];
}

const exists = ({ verdict }: Result) => verdict !== "absent";
const yesNo = (value: boolean | undefined) => (value === undefined ? "" : value ? "yes" : "NO");

function scores(report: Report): Matrix["scores"] {
  if (isPartial(report)) return [];
  const defined = { title: "defined", of: ({ action }: Row) => yesNo(action?.defined?.gateDefined) };
  return [
    { title: "held", of: (row) => (row.action ? percent(row.routeCoverage) : "") },
    ...(report.actions.some((action) => action.defined) ? [defined] : []),
    { title: "enforced", of: (row) => yesNo(row.action && row.enforced) },
  ];
}

function row(label: string, action: ReportedAction | undefined, results: Result[]): Row {
  const cells = [...Map.groupBy(results.toSorted(worstFirst), ({ route }) => route)].map(
    ([route, same]) => [route, { mark: markOf(same[0]!), results: same }] as const,
  );
  return { label, action, cells: new Map(cells), ...actionCoverage(results) };
}

/** The table of action by route that every format shows. */
export function matrix(report: Report): Matrix {
  const byAction = Map.groupBy(report.results, ({ action }) => action);
  const rows = [...report.actions, undefined].flatMap((action) => {
    const name = action?.name ?? canaryRow;
    const results = byAction.get(name) ?? [];
    const perApp = [...Map.groupBy(results, ({ app }) => app)].filter(([, own]) => own.some(exists));
    if (perApp.length)
      return perApp.map(([app, own]) =>
        row(report.apps.length > 1 ? `${name} (${app})` : name, action && inApp(action, app), own),
      );
    return results.length || (action && !isPartial(report)) ? [row(name, action, results)] : [];
  });
  const all = [...new Set(report.results.map(({ route }) => route))].sort(byRoute);
  const present = new Set(report.results.filter(exists).map(({ route }) => route));
  const routes = all.filter((route) => present.has(route));
  const used = new Set(rows.flatMap(({ cells }) => routes.map((route) => cells.get(route)?.mark)));
  return {
    routes,
    absentRoutes: all.filter((route) => !present.has(route)),
    rows,
    legend: (Object.keys(marks) as Mark[]).filter((mark) => used.has(mark)),
    scores: scores(report),
  };
}
