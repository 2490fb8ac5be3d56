import { peer } from "../peer.ts";

/** Runs single statements, each its own transaction. Values travel as text both ways. */
export interface Connection {
  query(sql: string, values?: (string | null)[]): Promise<Record<string, string>[]>;
  close(): Promise<void>;
}

const driver = peer("pg", "reach a PostgreSQL server", () => import("pg"));

export const isUrl = (location: string): boolean => /^[a-z][\w+.-]+:\/\//i.test(location);

export async function serverConnection(connectionString: string): Promise<Connection> {
  const { Pool } = (await driver()).default;
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: 10_000,
    query_timeout: 30_000,
    allowExitOnIdle: true,
  });
  // The pool drops a broken idle connection by itself; unheard, the event would end the process.
  pool.on("error", () => {});
  return { query: async (sql, values) => (await pool.query(sql, values)).rows, close: () => pool.end() };
}
