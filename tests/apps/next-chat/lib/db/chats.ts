import { sql } from "./client";

export const getChat = async (id: string) => (await sql`select * from chat where id = ${id}`)[0];

export const saveChat = (chat: { id: string; userId: string; messages: unknown[] }) =>
  sql`insert into chat ${sql(chat)} on conflict (id) do update set messages = excluded.messages`;

/** True for the first caller only. */
export const claimOnce = async (key: string) =>
  (await sql`insert into claim (key) values (${key}) on conflict do nothing`).count === 1;
