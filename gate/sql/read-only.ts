interface Session {
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

interface Client extends Session {
  release(broken?: boolean): void;
  on(event: "error", listener: () => void): unknown;
  off(event: "error", listener: () => void): unknown;
}

/** A `pg.Pool` or a PGlite. It must connect as the tool does, so that it sees the same tables and rows. */
export type Database =
  | { connect(): Promise<Client> }
  | { transaction<T>(work: (session: Session) => Promise<T>): Promise<T> };

/** Runs one query. The label goes into a comment, where the server's log shows it. */
export type Read = <Row>(label: string, sql: string, values?: unknown[]) => Promise<Row[]>;

/** Runs `work` on one snapshot, in a transaction that cannot write and whose statements time out. */
export async function readOnly<T>(database: Database, timeoutMs: number, work: (read: Read) => Promise<T>): Promise<T> {
  async function inside(session: Session): Promise<T> {
    await session.query("set transaction isolation level repeatable read, read only");
    await session.query("select set_config('statement_timeout', $1, true)", [String(timeoutMs)]);
    return work(async <Row>(label: string, sql: string, values?: unknown[]) => {
      return (await session.query(`/* route-canary: ${label} */ ${sql}`, values)).rows as Row[];
    });
  }
  if ("transaction" in database) return database.transaction(inside);

  const client = await database.connect();
  let broken = false;
  // A lost connection also fails the query; unheard, the event would end the process.
  const lose = () => void (broken = true);
  client.on("error", lose);
  try {
    await client.query("begin");
    return await inside(client);
  } finally {
    await client.query("rollback").catch(lose);
    client.off("error", lose);
    client.release(broken);
  }
}
