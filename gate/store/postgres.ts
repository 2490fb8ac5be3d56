import { resolve } from "node:path";
import { GateError } from "../gate-error.ts";
import type { Ticket, TicketFilter, TicketStore } from "../ticket.ts";
import { type Connection, isUrl, serverConnection } from "./connection.ts";
import { migrate, SCHEMA } from "./migrations.ts";

const TICKETS = `${SCHEMA}.tickets`;
const COLUMNS = "id, version, tool, digest, state, created_at, due_at, decided_at, approved_intent, ticket";
const VALUES = "$1, $2::integer, $3, $4, $5, $6, $7, $8, $9::text::json, $10::text::json";

function columnsOf(ticket: Ticket): unknown[] {
  const { id, version, tool, digest, state, createdAt, dueAt, decision, intent } = ticket;
  const approvedIntent = decision?.verdict === "approve" ? JSON.stringify(intent) : undefined;
  return [id, version, tool, digest, state, createdAt, dueAt, decision?.at, approvedIntent, JSON.stringify(ticket)];
}

const CONDITIONS: Record<Exclude<keyof TicketFilter, "limit">, string> = {
  id: "id = ?",
  digest: "digest = ?",
  states: "state = any(string_to_array(?, ','))",
  since: "created_at >= ?",
  dueBy: "due_at <= ?",
};

async function connect(location: string): Promise<Connection> {
  const connection = isUrl(location)
    ? await serverConnection(location)
    : (await import("./embedded.ts")).embeddedConnection(location);
  try {
    await migrate(connection);
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}

/** Tickets on a PostgreSQL server (by URL) or in embedded PGlite (by folder). Connects and migrates on first use. */
export function postgresStore(location: string): TicketStore {
  if (isUrl(location) && !/^postgres(ql)?:/.test(location)) {
    throw new GateError("The ticket store's URL is not PostgreSQL's. Give postgres://user@host/database, or a folder.");
  }
  const place = isUrl(location) ? location : resolve(location);
  let opening: Promise<Connection> | undefined;

  async function query(sql: string, values: unknown[]) {
    opening ??= connect(place).catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return (await opening).query(
      sql,
      values.map((value) => (value === undefined ? null : String(value))),
    );
  }
  const wrote = async (sql: string, ticket: Ticket) =>
    (await query(`${sql} returning id`, columnsOf(ticket))).length === 1;

  return {
    add: (ticket) =>
      wrote(`insert into ${TICKETS} (${COLUMNS}) values (${VALUES}) on conflict (id) do nothing`, ticket),
    replace: (ticket) =>
      wrote(`update ${TICKETS} set (${COLUMNS}) = (${VALUES}) where id = $1 and version = $2::integer - 1`, ticket),
    async list({ limit, ...filter }) {
      const given = Object.entries(filter).filter(([, value]) => value !== undefined);
      const conditions = given.map(([field], at) =>
        CONDITIONS[field as keyof typeof filter].replace("?", () => `$${at + 2}`),
      );
      const rows = await query(
        `select ticket::text from ${TICKETS} where ${conditions.join(" and ") || "true"} order by arrival desc limit $1`,
        [limit, ...given.map(([, value]) => value)],
      );
      return rows.map((row) => JSON.parse(row.ticket!));
    },
    async approvedIntents(tool, since, limit) {
      const rows = await query(
        `select approved_intent::text as intent from ${TICKETS}
         where approved_intent is not null and tool = $1 and created_at >= $2 order by created_at desc limit $3`,
        [tool, since, limit],
      );
      return rows.map((row) => JSON.parse(row.intent!));
    },
    async waits(limit) {
      const rows = await query(
        `select (decided_at - created_at)::text as wait from ${TICKETS} where decided_at is not null order by decided_at desc limit $1`,
        [limit],
      );
      return rows.map((row) => Number(row.wait));
    },
    async close() {
      const connection = await opening?.catch(() => undefined);
      opening = undefined;
      await connection?.close();
    },
  };
}
