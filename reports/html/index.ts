import { type ComponentChild, h } from "preact";
import type { Report } from "../../harness/report/schema.ts";
import { baselineNotes } from "../change-notes.ts";
import { explanations } from "../explanation.ts";
import { observationTable, record, type RecordPart } from "../record.ts";
import { caveats, gaps, summary } from "../summary.ts";
import { bullets, definitions, listTable, note, page, tag } from "../syntax/page.ts";
import { findingCard } from "./evidence.ts";
import { grid } from "./grid.ts";
import { routeMaps } from "./route-map.ts";
import { styles } from "./styles.ts";

const recordPart = (part: RecordPart): ComponentChild => [
  h("h3", null, part.title),
  part.head ? listTable(part.head, part.rows) : definitions(part.rows.map(([term = "", value]) => [term, value])),
  part.note && note(part.note),
];

/** The report for a reviewer: the verdict, the matrix with its evidence, the route map and the record. */
export function html(report: Report): string {
  const { exitCode, word, sentence, partial, figures } = summary(report);
  const { commit, startedAt } = report.run;
  const version = commit && `commit ${commit.sha.slice(0, 7)}${commit.dirty ? " with uncommitted changes" : ""}`;
  const changes = baselineNotes(report).map(({ text, fails }) => [fails && tag("bad", "✗ fails"), " ", text]);
  return page({
    title: ["route-canary", startedAt.slice(0, 10), version].filter(Boolean).join(" · "),
    tone: (["good", "bad", "warn"] as const)[exitCode],
    heading: word,
    lines: [sentence, ...(partial ? [partial] : []), ...caveats(report)],
    figures,
    styles,
    sections: [
      { title: "Changed since the baseline", content: [bullets(changes)] },
      { title: "Not tested", content: gaps(report).map((gap) => h("pre", { class: "card warn" }, gap)) },
      { title: "Actions by route", content: grid(report) },
      { title: "Findings", content: explanations(report).map(findingCard) },
      { title: "Route map", content: routeMaps(report) },
      { title: "Observations", content: [listTable(...observationTable(report))] },
      { title: "Record", content: record(report).map(recordPart) },
    ],
  });
}
