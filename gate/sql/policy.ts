import type { Node } from "libpg-query";
import { messageOf } from "../gate-error.ts";
import type { Change, Policy } from "../policy.ts";
import { allTables, reach, type TableName } from "./catalog.ts";
import { countRows } from "./count.ts";
import { type Database, type Read, readOnly } from "./read-only.ts";
import { matches, sensitiveAmong } from "./sensitivity.ts";
import { cascades, sideEffect } from "./side-effects.ts";
import { type Mentions, mentions, quote, shapeOf, statementsOf } from "./tree.ts";
import { asWrite } from "./write.ts";

export interface SqlOptions<Args> extends Pick<Policy<Args>, "regenerate"> {
  database: Database;
  /** The exact text that the tool will run. */
  sql(args: Args): string;
  /** Tables and schemas to which every write is held, beside billing and auth. */
  sensitive?: string[];
  /** For each of the gate's own queries. */
  timeoutMs?: number;
}

const MAX_CHARACTERS = 100_000;

/** Why this is not one plain read or write, if it is not. */
function oddity([node, ...more]: Node[], found: Mentions): string | undefined {
  if (!node || more.length > 0) return node ? `it is ${more.length + 1} statements` : "it has no statement";
  const write = asWrite(node);
  if (!write && !("SelectStmt" in node)) return `it is not a plain read or write (${Object.keys(node)[0]})`;
  if (found.writes > (write ? 1 : 0)) return "a write is hidden in its WITH";
  return found.claims && !write ? "the SELECT makes a table or locks rows" : undefined;
}

async function inspect(
  sql: string,
  patterns: string[],
  transact: <T>(work: (read: Read) => Promise<T>) => Promise<T>,
): Promise<"read-only" | Change> {
  const tables: TableName[] = [];
  const uncounted = (why: string): Change => ({
    stakes: "high",
    undo: "hard",
    uncounted: why,
    sensitive: sensitiveAmong(tables, patterns),
  });
  if (sql.length > MAX_CHARACTERS) return uncounted(`it is longer than ${MAX_CHARACTERS} characters`);

  try {
    let statements = await statementsOf(sql);
    const [only] = statements.length === 1 ? statements : [];
    if (only && "VariableShowStmt" in only) return "read-only";
    // Options can make EXPLAIN run its statement, which is harmless only for a SELECT.
    const explained = only && "ExplainStmt" in only ? only.ExplainStmt : undefined;
    if (explained?.query && (!explained.options || "SelectStmt" in explained.query)) statements = [explained.query];

    const found = mentions(statements);
    tables.push(...found.relations.map(({ schemaname = "", relname = "" }) => ({ schema: schemaname, name: relname })));
    const odd = oddity(statements, found);
    if (odd) return uncounted(odd);
    const write = asWrite(statements[0]!);

    return await transact(async (read) => {
      const { relations, routines } = await reach(read, found);
      tables.splice(0, tables.length, ...relations.flatMap(({ family }) => family));
      const opaque =
        routines.find((routine) => routine.opaque) ??
        relations.flatMap(({ hooks }) => hooks).find(({ onRead }) => onRead);
      if (opaque) return uncounted(`it calls ${opaque.name}(), which may write`);
      if (!write || explained) return "read-only";

      const name = quote(write.relation.schemaname, write.relation.relname);
      const target = relations.find(({ asked }) => asked === name);
      if (!target) return uncounted(`there is no table ${name}`);
      tables.push(...cascades(write, target));
      const beyond = sideEffect(write, target);
      if (beyond) return uncounted(beyond);

      const sensitive = sensitiveAmong(tables, patterns);
      return {
        stakes: "low",
        sensitive,
        ...(await countRows(read, { sql, write, target, routines, secret: sensitive.length > 0 })),
      };
    });
  } catch (error) {
    return uncounted(`it could not be counted: ${messageOf(error)}`);
  }
}

/** The policy of a tool that runs one PostgreSQL statement. */
export function sqlPolicy<Args>({
  database,
  sql,
  sensitive = [],
  timeoutMs = 2000,
  regenerate,
}: SqlOptions<Args>): Policy<Args> {
  let unconfirmed = sensitive;
  const transact = <T>(work: (read: Read) => Promise<T>) => readOnly(database, timeoutMs, work);

  return {
    regenerate,
    async impact(args) {
      const impact = await inspect(sql(args), sensitive, transact);
      if (impact === "read-only" || impact.uncounted !== undefined || unconfirmed.length === 0) return impact;
      // A misspelt name would protect nothing, in silence.
      const tables = await transact(allTables);
      unconfirmed = unconfirmed.filter((pattern) => !tables.some((table) => matches(pattern, table)));
      if (unconfirmed.length > 0)
        throw new Error(`no table or schema is named ${unconfirmed.join(", ")}; correct "sensitive"`);
      return impact;
    },
    essence: (args) => statementsOf(sql(args)).then(shapeOf, () => sql(args)),
    // When the server answers one plain statement with ERROR, it has rolled it back. Others can commit part-way.
    async didNothing(error, args) {
      if ((error as { severity?: string } | undefined)?.severity !== "ERROR") return false;
      const [node, more] = await statementsOf(sql(args)).catch(() => []);
      return !more && !(node && ("CallStmt" in node || "DoStmt" in node));
    },
  };
}
