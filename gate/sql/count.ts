import type { Change } from "../policy.ts";
import { ROW_CAP } from "../router/blast.ts";
import { reach, type Relation, type Routine } from "./catalog.ts";
import type { Read } from "./read-only.ts";
import { label } from "./sensitivity.ts";
import { isUpsert } from "./side-effects.ts";
import { mentions } from "./tree.ts";
import { matchingRows, tableOf, type Write } from "./write.ts";

/** A change is easy to undo when its ticket can hold every old row. */
const KEPT_ROWS = 100;
const KEPT_BYTES = 256 * 1024;

interface Subject {
  sql: string;
  write: Write;
  target: Relation;
  routines: Routine[];
  /** Sensitive rows are never copied into a ticket. */
  secret: boolean;
}

/** How many rows a plain VALUES has. It cannot be run as a query, since it may say DEFAULT. */
function listedRows({ selectStmt }: Write, routines: Routine[]): number | undefined {
  if (!selectStmt) return 1;
  if (!("SelectStmt" in selectStmt) || routines.some(({ returnsSet }) => returnsSet)) return undefined;
  return selectStmt.SelectStmt.valuesLists?.length;
}

/** Counts the rows that a write would touch by reading them, and keeps the old ones if they are few. */
export async function countRows(
  read: Read,
  { sql, write, target, routines, secret }: Subject,
): Promise<Pick<Change, "rows" | "undo" | "diff">> {
  const table = label(target);
  const inserted = isUpsert(write) || secret ? "hard" : "easy";
  const listed = write.verb === "insert" ? listedRows(write, routines) : undefined;
  if (listed !== undefined) return { rows: { table, count: Math.min(listed, ROW_CAP) }, undo: inserted };

  if (routines.some(({ volatile }) => volatile)) {
    const { withClause, whereClause, fromClause, usingClause, selectStmt } = write;
    const choosing = mentions([withClause, whereClause, fromClause, usingClause, selectStmt]);
    const { routines: unsteady } = await reach(read, choosing);
    const culprit = unsteady.find(({ volatile }) => volatile);
    if (culprit) throw new Error(`${culprit.name}() may choose other rows each time`);
  }

  async function capped(what: string, select: string): Promise<number> {
    const [row] = await read<{ count: number }>(
      what,
      `select count(*)::integer as count from (${select} limit ${ROW_CAP}) capped`,
    );
    return row!.count;
  }
  const { select, row, set } = await matchingRows(sql, write);
  const count = await capped("count", select("1"));
  if (write.verb === "insert") return { rows: { table, count }, undo: inserted };

  const rows = { table, count, total: await capped("total", `select 1 from ${tableOf(write)}`) };
  // Read through its parent, a child table's row loses its own columns.
  const partial = target.kinds[0] === "r" && target.kinds.length > 1;
  if (secret || partial || count > KEPT_ROWS) return { rows, undo: "hard" };

  // As text, which keeps big numbers exact.
  const old = await read<{ line: string }>(
    "old rows",
    `select line from (select line, sum(octet_length(line)) over () as size
       from (${select(`to_json(${row}.*)::text as line`)}) matched) sized where size <= ${KEPT_BYTES}`,
  );
  if (old.length !== count) return { rows, undo: "hard" };
  return { rows, undo: "easy", diff: { before: old.map(({ line }) => line), after: set ? [`each with ${set}`] : [] } };
}
