import type { Change } from "../policy.ts";
import type { Signal } from "./score.ts";

/** Counting stops here. */
export const ROW_CAP = 50_000;

const figure = (rows: number) => `${rows === ROW_CAP ? "at least " : ""}${rows.toLocaleString("en-US")}`;

/** Reaches 1 at a thousand rows or a quarter of the table. `earlier` rows, changed unasked in this turn, count too. */
export function blast({ rows, uncounted }: Change, earlier: number): Signal {
  if (uncounted !== undefined) return { value: 1, why: "cannot be counted" };
  if (!rows) return { why: "the policy gives no count" };
  const count = rows.count + earlier;
  // One row is no bulk change, however small its table.
  const share = rows.total && count > 1 ? count / rows.total : 0;
  const part =
    rows.total && rows.total !== ROW_CAP
      ? ` (${Math.round((100 * rows.count) / rows.total)}% of ${figure(rows.total)})`
      : "";
  return {
    value: Math.min(1, Math.max(Math.log10(Math.max(1, count)) / 3, share * 4)),
    why: `${figure(rows.count)} ${rows.count === 1 ? "row" : "rows"} of ${rows.table}${part}${earlier ? `, after ${earlier} more in this turn` : ""}`,
  };
}
