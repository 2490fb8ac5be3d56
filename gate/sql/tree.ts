import type { FuncCall, Node, RangeVar } from "libpg-query";
import { peer } from "../peer.ts";

export const parser = peer("libpg-query", "read SQL", () => import("libpg-query"));

/** The statements in a text, as Postgres's own parser reads them. */
export async function statementsOf(sql: string): Promise<Node[]> {
  const { stmts = [] } = await (await parser()).parse(sql);
  return stmts.flatMap(({ stmt }) => stmt ?? []);
}

/** Equal for two trees that differ only in spacing, case, comments and redundant brackets. */
export const shapeOf = (tree: unknown): string =>
  JSON.stringify(tree ?? null, (key, value) => (/location$|list_(start|end)$/.test(key) ? undefined : value));

/** Every field of a tree, at any depth. */
export function* fields(tree: unknown): Generator<[string, unknown]> {
  if (typeof tree !== "object" || tree === null) return;
  for (const entry of Object.entries(tree)) {
    yield entry;
    yield* fields(entry[1]);
  }
}

export const quote = (...names: (string | undefined)[]): string =>
  names.flatMap((name) => (name ? `"${name.replaceAll('"', '""')}"` : [])).join(".");

const lastName = (names: Node[] = []): string[] => {
  const last = names.at(-1);
  return last && "String" in last && last.String.sval ? [last.String.sval] : [];
};

/** What a tree refers to. */
export interface Mentions {
  relations: RangeVar[];
  functions: string[];
  /** The `f` of `t.f`, which calls `f(t)` if there is no such column. */
  attributes: string[];
  operators: string[];
  /** How many statements in it write rows, itself included. */
  writes: number;
  /** It has an INTO or a locking clause. */
  claims: boolean;
}

export function mentions(tree: unknown): Mentions {
  const found: Mentions = { relations: [], functions: [], attributes: [], operators: [], writes: 0, claims: false };
  for (const [key, value] of fields(tree)) {
    const node = Object(value) as FuncCall & RangeVar & Partial<Record<"fields" | "name" | "indirection", Node[]>>;
    // A statement's own target is a RangeVar without the wrapper that names its type.
    if (node.relname) found.relations.push(node);
    if (key === "FuncCall") found.functions.push(...lastName(node.funcname));
    if (key === "ColumnRef" && node.fields?.[1]) found.attributes.push(...lastName(node.fields));
    if (key === "A_Indirection") found.attributes.push(...(node.indirection ?? []).flatMap((step) => lastName([step])));
    if (key === "A_Expr") found.operators.push(...lastName(node.name));
    if (key === "operName" || key === "useOp") found.operators.push(...lastName(value as Node[]));
    if (/^(Insert|Update|Delete|Merge)Stmt$/.test(key)) found.writes++;
    if (key === "intoClause" || key === "lockingClause") found.claims = true;
  }
  return found;
}
