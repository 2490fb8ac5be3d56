import { SCHEMA } from "../store/migrations.ts";
import type { TableName } from "./catalog.ts";

/** The gate's own schema is here because a write to it could approve a ticket. */
const ALWAYS = ["billing", "billing_*", "auth", "auth_*", "pg_catalog", SCHEMA];

const fits = (pattern: string, text: string) =>
  pattern.endsWith("*") ? text.startsWith(pattern.slice(0, -1)) : text === pattern;

/** A pattern names a table, a schema or `schema.table`, in any case, and may end in `*`. */
export function matches(pattern: string, { schema, name }: TableName): boolean {
  return [name, schema, `${schema}.${name}`].some((text) => fits(pattern.toLowerCase(), text.toLowerCase()));
}

export const label = ({ schema, name }: TableName): string =>
  schema && schema !== "public" ? `${schema}.${name}` : name;

export function sensitiveAmong(tables: TableName[], patterns: string[]): string[] {
  return [
    ...new Set(
      tables.filter((table) => [...ALWAYS, ...patterns].some((pattern) => matches(pattern, table))).map(label),
    ),
  ];
}
