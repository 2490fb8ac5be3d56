import { type ComponentChild, h } from "preact";
import type { VersionMatrix } from "../../harness/versions/comparison.ts";
import { stepLabels, stepText } from "../explanation.ts";
import { markTag } from "../html/evidence.ts";
import { markdownList, markdownTable, markdownText } from "../syntax/markdown.ts";
import { bullets, code, definitions, listTable, note, page } from "../syntax/page.ts";
import { cellText, type View, view } from "./view.ts";

const title = "route-canary version matrix";

/** A pull request comment holds 65,536 characters. */
const mostRows = 100;

function markdown({ differences }: VersionMatrix, { heading, summary, columns, worse, untested, notes }: View): string {
  const section = (name: string, items: string[]) => items.length > 0 && `### ${name}\n\n${markdownList(items)}`;
  const rows = differences.slice(0, mostRows).map((each) => [each.id, ...columns.map((_, run) => cellText(each, run))]);
  const blocks = [
    `## ${title}: ${heading}`,
    markdownText(summary),
    rows.length > 0 && markdownTable(["Result", ...columns], rows),
    differences.length > mostRows && `The other ${differences.length - mostRows} are in matrix.html.`,
    section(
      "What got worse",
      worse.slice(0, mostRows).map(({ versions, result }) => `${result.id}, with ${versions}: ${result.reason}`),
    ),
    section("Not tested", untested),
    section("Notes", notes),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function card({ versions, result: { id, verdict, reason, fix, evidence } }: View["worse"][number]) {
  const steps = (evidence[0]?.steps ?? []).map((step): [string, ComponentChild] => [
    stepLabels[step.type],
    [stepText(step), step.breaks && h("b", null, " ← breaks the rule")],
  ]);
  return h(
    "article",
    { class: "card bad" },
    h("h3", null, markTag(verdict), " ", reason),
    note(`${id}, with ${versions}`),
    definitions(steps),
    fix && h("p", null, `Fix: ${fix.replaceAll("`", "")}`),
  );
}

function html(
  { differences }: VersionMatrix,
  { tone, heading, summary, columns, worse, untested, notes }: View,
): string {
  const rows = differences.map(({ id, verdicts, worse }) => [
    code(id),
    ...verdicts.map((verdict, run) =>
      verdict === "untested" ? "not tested" : [markTag(verdict), worse[run] && h("b", null, " worse")],
    ),
  ]);
  return page({
    title,
    tone,
    heading,
    lines: [summary, `Runs: ${columns.join("; ")}`],
    figures: [],
    sections: [
      { title: "Differences", content: [listTable(["Result", ...columns], rows)] },
      { title: "What got worse", content: worse.map(card) },
      { title: "Not tested", content: untested.map((text) => h("pre", null, text)) },
      { title: "Notes", content: [bullets(notes)] },
    ],
    styles: ".card dd { overflow-wrap: anywhere; }",
  });
}

/** By name. matrix.json comes last, so where it exists the others do too. */
export function matrixFiles(matrix: VersionMatrix): Record<string, string> {
  const words = view(matrix);
  return {
    "matrix.html": html(matrix, words),
    "matrix.md": markdown(matrix, words),
    "matrix.json": `${JSON.stringify(matrix, undefined, 2)}\n`,
  };
}
