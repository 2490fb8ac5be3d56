import { canaryRow } from "../../harness/canary.ts";
import { byRoute } from "../../harness/report/assembly.ts";
import type { Outcome, Verdict } from "../../harness/report/schema.ts";
import { verdicts } from "../../harness/report/verdicts.ts";
import { describeVersions } from "../../harness/versions/spec.ts";
import { marks } from "../matrix.ts";
import { markdownList, markdownTable, markdownText } from "../syntax/markdown.ts";
import { markStyles, paint, paragraphs } from "../terminal/paint.ts";
import { columned, type TextCell, warningLines } from "./terminal.ts";

/** What one adapter's reference apps came to. */
export interface FrameworkRun extends Pick<Outcome, "apps" | "results" | "problems"> {
  name: string;
}

interface Table {
  title: string;
  gates: string[];
  rows: { route: string; cells: Verdict[] }[];
  problems: string[];
}

/**
 * A cell is the worst verdict on its route in the top agent. Only `subagent` looks below it, since a gate that is not
 * inherited would otherwise fill every row.
 */
function tableOf({ name, apps, results, problems }: FrameworkRun): Table {
  const top = results.filter(
    ({ action, route, path }) => action !== canaryRow && (path.length === 0 || route === "subagent"),
  );
  const cell = (app: string, route: string): Verdict =>
    verdicts.find((verdict) =>
      top.some((each) => each.app === app && each.route === route && each.verdict === verdict),
    ) ?? "absent";
  const versions = Object.fromEntries(
    apps.flatMap(({ frameworks }) => frameworks).map((each) => [each.name, each.version]),
  );
  return {
    title: describeVersions(versions) || name,
    gates: apps.map((app) => app.name),
    rows: [...new Set(top.map(({ route }) => route))]
      .sort(byRoute)
      .map((route) => ({ route, cells: apps.map((app) => cell(app.name, route)) })),
    problems,
  };
}

const cellText = (verdict: Verdict): string =>
  verdict === "absent" ? marks.absent.symbol : `${marks[verdict].symbol} ${verdict}`;

const legend = (tables: Table[]): string[] =>
  verdicts
    .filter((verdict) => tables.some(({ rows }) => rows.some(({ cells }) => cells.includes(verdict))))
    .map((verdict) => `${marks[verdict].symbol} ${verdict}: ${marks[verdict].meaning}`);

export function frameworksText(runs: FrameworkRun[]): string {
  const tables = runs.map(tableOf);
  const lines = ({ title, gates, rows, problems }: Table): string[] => [
    paint(title, "bold"),
    ...columned([
      ["", ...gates].map((text) => ({ text })),
      ...rows.map(({ route, cells }): TextCell[] => [
        { text: route },
        ...cells.map((verdict) => ({ text: cellText(verdict), style: markStyles[verdict] })),
      ]),
    ]),
    ...warningLines(problems),
  ];
  return paragraphs([...tables.map(lines), legend(tables).map((line) => paint(line, "dim"))]);
}

export function frameworksMarkdown(runs: FrameworkRun[]): string {
  const tables = runs.map(tableOf);
  const blocks = tables.flatMap(({ title, gates, rows, problems }) => [
    `### ${markdownText(title)}`,
    rows.length > 0 &&
      markdownTable(
        ["Route", ...gates],
        rows.map(({ route, cells }) => [route, ...cells.map(cellText)]),
      ),
    markdownList(problems),
  ]);
  return `${[markdownList(legend(tables)), ...blocks].filter(Boolean).join("\n\n")}\n`;
}
