import type { Report } from "../harness/report/schema.ts";
import { baselineAdvice, baselineNotes } from "./change-notes.ts";
import { type Explanation, explanations, extent, headline, stepLine } from "./explanation.ts";
import { marks, matrix } from "./matrix.ts";
import { observationTable, record } from "./record.ts";
import { caveats, gaps, summary } from "./summary.ts";
import { markdownBlock, markdownList, markdownTable, markdownText } from "./syntax/markdown.ts";

const section = (title: string, blocks: string[]) => (blocks.some(Boolean) ? [`## ${title}`, ...blocks] : []);

function table(report: Report): string[] {
  const { routes, rows, scores, legend } = matrix(report);
  if (rows.length === 0) return [];
  const body = rows.map((row) => [
    row.label,
    ...scores.map(({ of }) => of(row)),
    ...routes.map((route) => row.cells.get(route)).map((cell) => (cell ? marks[cell.mark].symbol : "")),
  ]);
  return [
    markdownTable(["action", ...scores.map(({ title }) => title), ...routes], body),
    markdownList(legend.map((mark) => `${marks[mark].symbol} ${mark}: ${marks[mark].meaning}`)),
  ];
}

const finding = (explanation: Explanation) =>
  [
    `### ${markdownText(headline(explanation))}`,
    explanation.steps.length > 0 && markdownBlock(explanation.steps.map(stepLine)),
    markdownList(explanation.facts.map(([label, text]) => `${label}: ${text}`)),
    markdownBlock([explanation.rerun], "sh"),
  ]
    .filter(Boolean)
    .join("\n\n");

function blocks(report: Report): string[] {
  const { word, sentence, partial, figures } = summary(report);
  const changes = baselineNotes(report).map(({ text, fails }) => (fails ? `✗ ${text}` : text));
  return [
    `# route-canary: ${word}`,
    markdownText(sentence),
    markdownText(partial ?? ""),
    markdownList([...figures.map(({ title, value, detail }) => `${title} ${value}: ${detail}`), ...caveats(report)]),
    ...section("Changed since the baseline", changes.length ? [markdownList(changes), baselineAdvice] : []),
    ...section("Not tested", [markdownList(gaps(report))]),
    ...section("Actions by route", table(report)),
    ...section(
      "Findings",
      explanations(report).map((each) =>
        each.minor ? markdownText(`${headline(each)} ${extent(each)}`) : finding(each),
      ),
    ),
    ...section("Observations", report.observations.length ? [markdownTable(...observationTable(report))] : []),
    ...section(
      "Record",
      record(report).flatMap(({ title, head, rows, note = "" }) => [
        `### ${markdownText(title)}`,
        head ? markdownTable(head, rows) : markdownList(rows.map((row) => row.join(": "))),
        markdownText(note),
      ]),
    ),
  ].filter(Boolean);
}

/** The report as Markdown. Past about `mostBytes` it stops between two blocks, and says so. */
export function markdown(report: Report, mostBytes = Infinity): string {
  const all = blocks(report);
  let bytes = 0;
  const kept = all.filter((block) => (bytes += Buffer.byteLength(block) + 2) <= mostBytes);
  return `${[...kept, ...(kept.length < all.length ? ["The rest is in report.md."] : [])].join("\n\n")}\n`;
}
