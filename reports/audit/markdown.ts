import type { Audit } from "../../audit/schema.ts";
import { markdownTable, markdownText } from "../syntax/markdown.ts";
import { clip } from "../syntax/plain.ts";
import { tablesOf } from "./tables.ts";
import { summaryOf } from "./wording.ts";

/** Keeps the whole under GitHub's limit for a step summary. */
const mostRows = 100;

export function markdown(audit: Audit): string {
  const { word, sentence, coverage } = summaryOf(audit);
  const sections = tablesOf(audit).flatMap(({ title, head, rows }) => [
    `## ${title}`,
    markdownTable(
      head,
      rows.slice(0, mostRows).map((row) => row.map((cell) => clip(cell, 500))),
    ),
    ...(rows.length > mostRows ? [`${rows.length - mostRows} more are in audit.json.`] : []),
  ]);
  return `${[`# route-canary audit: ${word}`, sentence, markdownText(`${coverage.title} ${coverage.value}: ${coverage.detail}.`), ...sections].join("\n\n")}\n`;
}
