import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { GateError, messageOf } from "../gate-error.ts";
import { peer } from "../peer.ts";
import type { Connection } from "./connection.ts";

const pglite = peer("@electric-sql/pglite", "keep tickets in a folder", () => import("@electric-sql/pglite"));

const PATIENCE_MS = 60_000;
type Statement = Parameters<Connection["query"]>;
type Rows = Awaited<ReturnType<Connection["query"]>>;

/** Takes a lock that the system frees when this process dies. Node offers one only through SQLite. */
async function lock(folder: string): Promise<{ close(): void } | undefined> {
  const { DatabaseSync } = await import("node:sqlite");
  const file = new DatabaseSync(join(folder, "lock"));
  try {
    file.exec("begin exclusive");
    return file;
  } catch (error) {
    file.close();
    if (!messageOf(error).includes("locked")) throw error;
    return undefined;
  }
}

/** Opens the database if no other process has, and serves it to those that can read the folder. */
async function own(folder: string): Promise<Connection | undefined> {
  const { PGlite } = await pglite();
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const held = await lock(folder);
  if (!held) return undefined;
  try {
    const address = join(folder, "owner");
    await rm(address, { force: true });
    // Tickets hold users' words and rows.
    await writeFile(join(folder, ".gitignore"), "*\n");
    const database = await PGlite.create(join(folder, "data"));
    const query: Connection["query"] = async (sql, values) => (await database.query<Rows[number]>(sql, values)).rows;

    const secret = `/${randomUUID()}`;
    const server = createServer(async (incoming, response) => {
      if (incoming.url !== secret) return void response.writeHead(403).end();
      const reply = await json(incoming)
        .then(async (statement) => ({ rows: await query(...(statement as Statement)) }))
        .catch((error: unknown) => ({ error: messageOf(error) }));
      response.end(JSON.stringify(reply));
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    await writeFile(`${address}.new`, `http://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`, {
      mode: 0o600,
    });
    await rename(`${address}.new`, address);

    return {
      query,
      async close() {
        await rm(address, { force: true });
        await server[Symbol.asyncDispose]();
        await database.close();
        held.close();
      },
    };
  } catch (error) {
    held.close();
    throw error;
  }
}

/** Resolves to `undefined` only if the statement certainly did not reach an owner. */
async function askOwner(folder: string, statement: Statement): Promise<Rows | undefined> {
  try {
    const url = await readFile(join(folder, "owner"), "utf8");
    const sent = request(url, { method: "POST", agent: false, signal: AbortSignal.timeout(PATIENCE_MS) });
    const [response] = await once(sent.end(JSON.stringify(statement)), "response");
    const { rows, error } = (await json(response as IncomingMessage)) as { rows?: Rows; error?: string };
    if (!rows) throw new Error(error);
    return rows;
  } catch (error) {
    if (["ENOENT", "ECONNREFUSED"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

/**
 * PGlite in a folder. Two processes that opened it would corrupt it, so the first one owns it and runs the others'
 * statements. When the owner goes, the next to need it takes over.
 */
export function embeddedConnection(folder: string): Connection {
  let owning: Promise<Connection | undefined> | undefined;
  return {
    async query(...statement) {
      for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
        const attempt = (owning ??= own(folder));
        let owned: Connection | undefined;
        try {
          owned = await attempt;
        } finally {
          if (!owned && owning === attempt) owning = undefined;
        }
        const rows = await (owned ? owned.query(...statement) : askOwner(folder, statement));
        if (rows) return rows;
      }
      throw new GateError(`Another process holds ${folder} and does not answer. Stop it, or use a postgres:// URL.`);
    },
    close: async () => (await owning)?.close(),
  };
}
