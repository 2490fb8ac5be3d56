import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Ticket, TicketStore } from "../../../gate/index.ts";

/** A stand-in for Postgres: a file for each ticket. It survives a restart, but is atomic only within one process. */
export function fileStore(folder: string): TicketStore {
  mkdirSync(folder, { recursive: true });
  const read = (id: string): Ticket => JSON.parse(readFileSync(join(folder, id), "utf8"));
  const all = () =>
    readdirSync(folder)
      .map(read)
      .sort((a, b) => b.createdAt - a.createdAt);

  function writeIf(allowed: boolean, ticket: Ticket): boolean {
    if (allowed) writeFileSync(join(folder, ticket.id), JSON.stringify(ticket));
    return allowed;
  }

  return {
    add: async (ticket) => writeIf(!readdirSync(folder).includes(ticket.id), ticket),
    replace: async (ticket) => writeIf(read(ticket.id).version === ticket.version - 1, ticket),
    list: async ({ id, digest, states, since = 0, dueBy, limit }) =>
      all()
        .filter((ticket) => (id ?? ticket.id) === ticket.id && (digest ?? ticket.digest) === ticket.digest)
        .filter((ticket) => ticket.createdAt >= since && (states?.includes(ticket.state) ?? true))
        .filter(({ dueAt = Infinity }) => dueAt <= (dueBy ?? Infinity))
        .slice(0, limit),
    approvedIntents: async (tool, since, limit) =>
      all()
        .filter((ticket) => ticket.tool === tool && ticket.createdAt >= since && ticket.decision?.verdict === "approve")
        .slice(0, limit)
        .map(({ intent }) => intent),
    waits: async (limit) =>
      all()
        .flatMap(({ decision, createdAt }) => (decision ? decision.at - createdAt : []))
        .slice(0, limit),
    close: async () => {},
  };
}
