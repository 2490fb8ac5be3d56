import type { Bisection } from "../../harness/versions/bisection.ts";
import type { VersionMatrix } from "../../harness/versions/comparison.ts";
import { resultNotes } from "../change-notes.ts";
import { listed, logLine } from "../syntax/plain.ts";
import { markStyles, noteLines, paint, paragraphs, type Style } from "../terminal/paint.ts";
import { cellText, view } from "./view.ts";

export interface TextCell {
  text: string;
  style?: Style | undefined;
}

/** Rows of cells, in aligned columns. */
export function columned(rows: TextCell[][]): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => logLine(row[column]?.text ?? "").length));
  const widths = (rows[0] ?? []).map((_, column) => width(column));
  return rows.map((row) =>
    row
      .map(({ text, style }, column) => paint(text, style) + " ".repeat(widths[column]! - logLine(text).length))
      .join("  ")
      .trimEnd(),
  );
}

export const warningLines = (texts: string[]): string[] =>
  texts.flatMap((text) => text.split("\n").map((line, index) => paint(`${index ? " " : "?"} ${line}`, "yellow")));

const toneStyles = { good: "green", bad: "red", warn: "yellow", quiet: "dim" } as const;
const mostReasons = 5;

/** Only the results that differ, a column for each run. */
export function matrixText(matrix: VersionMatrix): string {
  const { tone, heading, summary, columns, worse, untested, notes } = view(matrix);
  const rows = matrix.differences.map((difference): TextCell[] => [
    { text: difference.id },
    ...difference.verdicts.map((verdict, run) => ({
      text: cellText(difference, run),
      style: verdict === "untested" ? "dim" : markStyles[verdict],
    })),
  ]);
  const head = ["", ...columns].map((text): TextCell => ({ text, style: "bold" }));
  return paragraphs([
    rows.length > 0 ? columned([head, ...rows]) : [],
    noteLines(
      worse.slice(0, mostReasons).map(({ result }) => ({ text: `${result.id}: ${result.reason}`, fails: true })),
    ),
    warningLines(untested),
    notes.map((note) => paint(note, "dim")),
    [`${paint(heading, ["bold", toneStyles[tone]])}. ${paint(summary)}`],
  ]);
}

/** Each release in which results change, the first one first. */
export function bisectionText(name: string, { boundaries, skipped }: Bisection): string {
  return paragraphs([
    ...boundaries.map(({ before, version, untested, changes }, index) => [
      paint(`${index === 0 ? "First change" : "Then"}: ${name}@${version} (after ${before})`, "bold"),
      ...noteLines(resultNotes(changes)),
      ...(untested.length > 0
        ? [paint(`  It may have come earlier, in what could not be tested: ${listed(untested)}`, "yellow")]
        : []),
    ]),
    warningLines(skipped.map(({ version, why }) => `Skipped ${version}: ${why.split("\n")[0]}`)),
  ]);
}
