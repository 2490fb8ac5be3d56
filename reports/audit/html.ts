import type { Audit } from "../../audit/schema.ts";
import { listTable, page, tag, type Tone } from "../syntax/page.ts";
import { tablesOf } from "./tables.ts";
import { summaryOf } from "./wording.ts";

const tones = new Map<string, Tone>([
  ["defined", "good"],
  ["no gate", "bad"],
  ["none", "quiet"],
  ["release-blocker", "bad"],
  ["advisory", "warn"],
]);

export function html(audit: Audit): string {
  const { exitCode, word, sentence, coverage } = summaryOf(audit);
  const tagged = (cell: string, column: number) =>
    column === 0 && tones.has(cell) ? tag(tones.get(cell)!, cell) : cell;
  return page({
    title: "route-canary audit",
    tone: (["good", "bad", "warn"] as const)[exitCode],
    heading: word,
    lines: [sentence, "The audit shows that a gate is defined. Only canary run shows that it holds."],
    figures: [coverage],
    sections: tablesOf(audit).map(({ title, head, rows }) => ({
      title,
      content: [
        listTable(
          head,
          rows.map((row) => row.map(tagged)),
        ),
      ],
    })),
  });
}
