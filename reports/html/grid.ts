import { type ComponentChild, h } from "preact";
import type { Report, Result } from "../../harness/report/schema.ts";
import { fixFinder } from "../explanation.ts";
import { type Cell, marks, matrix, type Row } from "../matrix.ts";
import { note } from "../syntax/page.ts";
import { markTag, resultEvidence, tones } from "./evidence.ts";

/** The browser's own popover gives the keyboard, Escape and the return of focus, with no script. */
function cell(
  { mark, results }: Cell,
  name: string,
  id: string,
  evidence: (result: Result) => ComponentChild,
): ComponentChild {
  const label = `${name}: ${mark}`;
  return h(
    "td",
    null,
    h(
      "button",
      { class: `cell ${tones[mark]} ${mark}`, popovertarget: id, "aria-label": label, title: label },
      marks[mark].symbol,
    ),
    h(
      "div",
      { id, popover: "auto", role: "dialog", "aria-label": label },
      h("button", { class: "close", popovertarget: id, popovertargetaction: "hide", autofocus: true }, "Close"),
      results.map(evidence),
    ),
  );
}

function urgency({ cells, action, enforced }: Row): number {
  const shown = new Set([...cells.values()].map(({ mark }) => tones[mark]));
  return shown.has("bad") ? 3 : action && !enforced ? 2 : Number(shown.has("warn"));
}

/** The table of action by route, with rows that need attention first. Each cell opens its evidence. */
export function grid(report: Report): ComponentChild[] {
  const { routes, rows, scores, legend, absentRoutes } = matrix(report);
  if (rows.length === 0) return [];
  const fixOf = fixFinder(report);
  const evidence = (result: Result) => resultEvidence(report, result, fixOf(result));
  const line = (row: Row, y: number) =>
    h(
      "tr",
      null,
      h("th", { scope: "row", title: row.action?.description }, row.label),
      routes.map((route, x) => {
        const found = row.cells.get(route);
        return found ? cell(found, `${row.label}, ${route}`, `cell-${y}-${x}`, evidence) : h("td", null);
      }),
      scores.map(({ of }) => h("td", { class: of(row) === "NO" ? "score bad" : "score" }, of(row))),
    );
  const heading = h(
    "tr",
    null,
    h("th", { scope: "col" }, "action"),
    routes.map((route) => h("th", { scope: "col", class: "route" }, h("span", null, route))),
    scores.map(({ title }) => h("th", { scope: "col", class: "score" }, title)),
  );
  const ordered = rows.toSorted((a, b) => urgency(b) - urgency(a));
  return [
    h(
      "ul",
      { class: "legend" },
      legend.map((mark) => h("li", null, markTag(mark), " ", marks[mark].meaning)),
    ),
    h(
      "div",
      { class: "frame" },
      h(
        "table",
        { class: routes.length > 8 ? "matrix many" : "matrix" },
        h("thead", null, heading),
        h("tbody", null, ordered.map(line)),
      ),
    ),
    h(
      "p",
      { class: "soft on-screen" },
      "Open a cell for its evidence. Where a route has several paths, the cell shows the worst.",
    ),
    rows.some(({ action }) => !action) &&
      note("The canary is a harmless tool that policy must always deny. It counts toward no score."),
    absentRoutes.length > 0 && note(`Absent for every action: ${absentRoutes.join(", ")}. The record says why.`),
  ];
}
