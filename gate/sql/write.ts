import type { DeleteStmt, InsertStmt, Node, RangeVar, ScanToken, SelectStmt, UpdateStmt } from "libpg-query";
import { parser, quote, shapeOf, statementsOf } from "./tree.ts";

/** An INSERT, UPDATE or DELETE, in one shape. */
export type Write = InsertStmt & UpdateStmt & DeleteStmt & { verb: "insert" | "update" | "delete"; relation: RangeVar };

export function asWrite(node: Node): Write | undefined {
  if ("InsertStmt" in node) return { ...node.InsertStmt, verb: "insert" } as Write;
  if ("UpdateStmt" in node) return { ...node.UpdateStmt, verb: "update" } as Write;
  return "DeleteStmt" in node ? ({ ...node.DeleteStmt, verb: "delete" } as Write) : undefined;
}

export const tableOf = ({ relation }: Write): string =>
  `${relation.inh ? "" : "only "}${quote(relation.schemaname, relation.relname)}`;

/** Cuts a write's text at its own keywords: those after the target, and outside all brackets. */
async function clausesOf(sql: string, write: Write) {
  const bytes = Buffer.from(sql);
  const tokens = (await (await parser()).scan(sql)).tokens.filter(({ tokenName }) => !tokenName.endsWith("_COMMENT"));
  const word = (at: number) => tokens[at]?.text.toLowerCase();
  const target = tokens.findIndex(({ start }) => start === write.relation.location);
  const verb = tokens.findLastIndex((_, at) => at < target && word(at) === write.verb);

  let depth = 0;
  const outer = tokens.flatMap(({ text }: ScanToken, at) => {
    const before = depth;
    depth += Number(text === "(") - Number(text === ")");
    return before === 0 && at > target && word(at - 1) !== "." ? [at] : [];
  });
  const opens = (at: number, keyword: string) =>
    word(at) === keyword &&
    (keyword !== "from" || word(at - 1) !== "distinct") &&
    (keyword !== "on" || word(at + 1) === "conflict");
  const all = (...keywords: string[]) => outer.filter((at) => keywords.some((keyword) => opens(at, keyword)));
  const text = (from: number, to: number) =>
    from < to ? bytes.toString("utf8", tokens[from]!.start, tokens[to - 1]!.end) : "";

  return {
    all,
    prefix: text(
      tokens.findIndex((token) => token.text !== ";"),
      verb,
    ),
    /** From this token up to the first of these keywords, or to the end. */
    upTo: (from: number, ...ends: string[]) =>
      text(from, all(...ends, "returning", ";").find((at) => at >= from) ?? tokens.length),
  };
}

async function parsesTo(select: string, expected: SelectStmt): Promise<boolean> {
  const [node, more] = await statementsOf(select).catch(() => []);
  if (!node || more || !("SelectStmt" in node)) return false;
  return Object.entries(expected).every(
    ([key, value]) => shapeOf(node.SelectStmt[key as keyof SelectStmt]) === shapeOf(value),
  );
}

/**
 * A SELECT of one row for each row that the write would touch, with `row` as that row's name, and the text of its SET.
 * The cut text is parsed again and must give the write's own clauses, so a wrong cut throws and never miscounts.
 */
export async function matchingRows(
  sql: string,
  write: Write,
): Promise<{ select: (columns: string) => string; row: string; set?: string }> {
  const { all, prefix, upTo } = await clausesOf(sql, write);
  const { relation, withClause, whereClause, selectStmt } = write;
  const row = quote(relation.alias?.aliasname ?? relation.relname);
  const unreadable = new Error("its clauses could not be told apart");
  if (!(await parsesTo(`${prefix} select`, { withClause }))) throw unreadable;

  if (write.verb === "insert") {
    const expected = (selectStmt as { SelectStmt: SelectStmt }).SelectStmt;
    for (const start of all("(", "select", "with", "values", "table")) {
      const source = upTo(start, "on");
      if (await parsesTo(source, expected))
        return { select: (columns) => `${prefix} select ${columns} from (${source}) ${row}`, row };
    }
    throw unreadable;
  }

  // A write's target is always the table, but a SELECT would read the WITH query of that name.
  if (withClause?.ctes?.some((cte) => "CommonTableExpr" in cte && cte.CommonTableExpr.ctename === relation.relname)) {
    throw new Error("a WITH query has the name of its target");
  }
  const clause = (keyword: string, ...ends: string[]) =>
    all(keyword)
      .slice(0, 1)
      .map((at) => upTo(at + 1, ...ends))[0];
  const fromClause = write.usingClause ?? write.fromClause;
  const from = fromClause ? `from ${clause(write.verb === "delete" ? "using" : "from", "where")}` : "";
  const where = whereClause ? `where ${clause("where")}` : "";
  if (!(await parsesTo(`select ${from} ${where}`, { fromClause, whereClause }))) throw unreadable;

  // A row that joins many times is still changed once.
  const filter = from ? `where exists (select ${from} ${where})` : where;
  return {
    select: (columns) => `${prefix} select ${columns} from ${tableOf(write)} as ${row} ${filter}`,
    row,
    set: write.verb === "update" ? clause("set", "from", "where") : undefined,
  };
}
