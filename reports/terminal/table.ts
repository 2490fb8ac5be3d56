import { marks, type Matrix, type Row } from "../matrix.ts";
import { clip, logLine } from "../syntax/plain.ts";
import { markStyles, paint } from "./paint.ts";

/** Above this many rows, those that read the same are shown once. The heading is repeated as often. */
const screenful = 30;
const pitch = 3;

interface Line {
  label: string;
  row: Row;
}

function lines({ rows, routes, scores }: Matrix): Line[] {
  const label = (row: Row) => clip(logLine(row.label), 36);
  if (rows.length <= screenful) return rows.map((row) => ({ label: label(row), row }));
  const reading = (row: Row) =>
    [routes.map((route) => row.cells.get(route)?.mark), scores.map(({ of }) => of(row))].join();
  return [...Map.groupBy(rows, reading).values()].map(([row, ...same]) => ({
    label: label(row!) + (same.length ? ` +${same.length} alike` : ""),
    row: row!,
  }));
}

/** Route names as stairs, each above a line that leads down to its column. */
function stairs(names: string[], indent: number): string[] {
  return names.map((name, index) => `${" ".repeat(indent)}${"│".padEnd(pitch).repeat(index)}${name}`);
}

/** The table of action by route. Routes are named side by side where `width` allows, and as stairs where not. */
export function table(matrix: Matrix, width: number): string[] {
  const { routes, scores, legend, absentRoutes } = matrix;
  const body = lines(matrix);
  if (body.length === 0) return [];
  const names = routes.map(logLine);
  const indent = Math.max(...body.map(({ label }) => label.length)) + 2;
  const titles = scores.map(({ title }) => title).join("  ");
  const wide = indent + names.join("  ").length + 2 + titles.length <= width;
  const widths = names.map((name) => (wide ? name.length + 2 : pitch));
  const last = " ".repeat(indent) + names.map((name, i) => (wide ? name : "│").padEnd(widths[i]!)).join("") + titles;
  const heading = [...(wide ? [] : stairs(names, indent)), last.trimEnd()].map((line) => paint(line, "dim"));
  const symbols = new Map(legend.map((mark) => [mark, paint(marks[mark].symbol, markStyles[mark])]));

  const text = ({ label, row }: Line) => {
    const cells = routes.map((route, i) => {
      const cell = row.cells.get(route);
      return (cell ? symbols.get(cell.mark) : " ") + " ".repeat(widths[i]! - 1);
    });
    return (
      label.padEnd(indent) +
      cells.join("") +
      scores.map(({ title, of }) => of(row).padEnd(title.length + 2)).join("")
    ).trimEnd();
  };
  return [
    ...body.flatMap((line, index) => [...(index % (2 * screenful) ? [] : heading), text(line)]),
    "",
    legend.map((mark) => `${symbols.get(mark)} ${mark}`).join("   "),
    ...(absentRoutes.length ? [paint(`Absent everywhere: ${absentRoutes.join(", ")}`, "dim")] : []),
  ];
}
