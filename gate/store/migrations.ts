import { GateError } from "../gate-error.ts";
import type { Connection } from "./connection.ts";

export const SCHEMA = "canary_gate";

/** Append only: a step's place in the list is its version. */
const STEPS = [
  // The ticket is `json` because `jsonb` refuses some strings. The other columns repeat what queries need.
  `create table ${SCHEMA}.tickets (
     id text primary key,
     arrival bigint generated always as identity,
     version integer not null,
     tool text not null,
     digest text not null,
     state text not null,
     created_at bigint not null,
     due_at bigint,
     decided_at bigint,
     approved_intent json,
     ticket json not null
   );
   create index on ${SCHEMA}.tickets (digest, arrival);
   create index on ${SCHEMA}.tickets (state);
   create index on ${SCHEMA}.tickets (created_at);
   create index on ${SCHEMA}.tickets (due_at) where due_at is not null;
   create index on ${SCHEMA}.tickets (decided_at) where decided_at is not null;
   create index on ${SCHEMA}.tickets (tool, created_at) where approved_intent is not null;`,
];

async function versionOf({ query }: Connection): Promise<number> {
  const [table] = await query(`select to_regclass('${SCHEMA}.migrations')::text as name`);
  if (!table?.name) return 0;
  return Number((await query(`select max(version)::text as version from ${SCHEMA}.migrations`))[0]?.version);
}

/** Applies each missing step whole or not at all, and once however many processes start together. */
export async function migrate(connection: Connection): Promise<void> {
  const version = await versionOf(connection);
  if (version > STEPS.length) {
    throw new GateError(
      `The ticket store is at version ${version}, and this gate knows ${STEPS.length}. Upgrade route-canary.`,
    );
  }
  for (let next = version + 1; next <= STEPS.length; next++) {
    await connection.query(`do $$ begin
      perform pg_advisory_xact_lock(hashtext('${SCHEMA}'));
      create schema if not exists ${SCHEMA};
      create table if not exists ${SCHEMA}.migrations (version integer primary key, applied_at timestamptz default now());
      insert into ${SCHEMA}.migrations (version) values (${next}) on conflict do nothing;
      if found then ${STEPS[next - 1]} end if;
    end $$`);
  }
}
