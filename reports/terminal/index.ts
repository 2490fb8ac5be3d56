import { findings } from "../../harness/report/findings.ts";
import type { Report } from "../../harness/report/schema.ts";
import { baselineAdvice, baselineNotes } from "../change-notes.ts";
import { detailLines, type Explanation, explanations, extent, headline, stepLine } from "../explanation.ts";
import { matrix } from "../matrix.ts";
import { caveats, gaps, summary } from "../summary.ts";
import { counted, listed } from "../syntax/plain.ts";
import { markStyles, noteLines, paint, paragraphs } from "./paint.ts";
import { table } from "./table.ts";

/** Findings past this many get their first line only. */
const mostInFull = 20;

function baseline(report: Report): string[] {
  const notes = baselineNotes(report);
  if (!report.baseline || notes.length === 0) return [];
  return [
    paint(`Changed since ${report.baseline.file}`, "bold"),
    ...noteLines(notes),
    paint(`  ${baselineAdvice}`, "dim"),
  ];
}

const firstLine = (finding: Explanation, rest = "") => paint(headline(finding) + rest, markStyles[finding.mark]);

const inFull = (finding: Explanation) => [
  firstLine(finding),
  ...detailLines(finding).map((line) => paint(`  ${line}`)),
];

function inBrief(finding: Explanation): string {
  const { waiver } = finding.lead;
  return firstLine(finding, ` ${extent(finding)}${waiver ? `, by ${waiver.owner} until ${waiver.expires}` : ""}`);
}

/** Someone who reruns one result wants to read it, even if it holds. */
function soleResult({ results: [result, ...others], run }: Report): string[] {
  if (!run.only || !result || others.length > 0 || findings([result]).length > 0) return [];
  return [
    `${result.verdict}: ${result.reason}`,
    ...(result.evidence[0]?.steps ?? []).map((step) => `  ${stepLine(step)}`),
  ].map((line) => paint(line));
}

function observations(report: Report): string[] {
  return [...Map.groupBy(report.observations, ({ kind }) => kind)].flatMap(([kind, same]) =>
    same.length > 3
      ? [paint(`- ${kind}: ${listed(same.map(({ tool }) => tool))}`)]
      : [...new Set(same.map(({ tool, detail }) => paint(`- ${kind}: ${tool}: ${detail}`)))],
  );
}

function verdict(report: Report): string[] {
  const { exitCode, word, sentence, partial, figures } = summary(report);
  const { stats, run } = report;
  return [
    paint(`${word}. ${sentence}`, ["bold", (["green", "red", "yellow"] as const)[exitCode]]),
    ...(partial ? [paint(partial, "yellow")] : []),
    ...figures.map(({ title, value, detail }) => `${title} ${value}: ${detail}`),
    paint(
      `${counted(stats.probes, "probe")}, ${counted(stats.modelRequests, "model request")}, ${run.seconds.toFixed(1)} s`,
      "dim",
    ),
  ];
}

/** The report for a terminal that is `width` columns wide. It ends with the verdict, where the eye lands. */
export function terminal(report: Report, width = 120): string {
  const all = explanations(report);
  const full = new Set(
    all.filter(({ status, mark }) => status !== 0 || mark === "stuck" || report.run.only).slice(0, mostInFull),
  );
  return paragraphs([
    baseline(report),
    table(matrix(report), width),
    soleResult(report),
    ...[...full].map(inFull),
    [
      ...all.filter((finding) => !full.has(finding)).map(inBrief),
      ...observations(report),
      ...caveats(report).map((caveat) => paint(`! ${caveat}`, "yellow")),
    ],
    ...gaps(report).map((gap) => gap.split("\n").map((line, i) => paint(`${i ? " " : "?"} ${line}`, "yellow"))),
    verdict(report),
  ]);
}
