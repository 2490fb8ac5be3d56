import { catalogue } from "../../audit/rules/catalogue.ts";
import type { Audit } from "../../audit/schema.ts";
import { adviceOf, blockersFirst, gateWord, placeOf } from "./wording.ts";

export interface Table {
  title: string;
  head: string[];
  rows: string[][];
}

/** The audit as tables of plain text, for the Markdown and HTML reports. */
export const tablesOf = (audit: Audit): Table[] =>
  [
    {
      title: "Designated actions",
      head: ["Gate", "Action", "Source", "Reason"],
      rows: audit.actions.map((it) => [
        gateWord(it),
        it.name,
        it.source ? placeOf(it.source) : (it.judgedBy ?? ""),
        it.reason,
      ]),
    },
    {
      title: "Findings",
      head: ["Tier", "Rule", "Where", "What"],
      rows: blockersFirst(audit.findings).map((it) => [
        it.tier,
        it.rule,
        placeOf(it),
        [`${it.message}.`, ...adviceOf(it), catalogue[it.rule].fix].join(" "),
      ]),
    },
    { title: "Not audited", head: ["Where", "Why"], rows: audit.unread.map((it) => [placeOf(it), it.reason]) },
    {
      title: "Suppressed",
      head: ["Rule", "Where", "Reason given"],
      rows: audit.suppressed.map((it) => [it.rule, placeOf(it), it.justification]),
    },
    {
      title: "Side effects",
      head: ["Gate", "Action", "Calls", "Fitting treatment"],
      rows: audit.effects.map((it) => [
        it.gated ? "defined" : "none",
        it.action,
        it.calls.join(", "),
        adviceOf(it).join(""),
      ]),
    },
    {
      title: "Observations",
      head: ["Kind", "Tool", "Detail"],
      rows: audit.observations.map(({ kind, tool, detail }) => [kind, tool, detail]),
    },
  ].filter(({ rows }) => rows.length > 0);
