import { sql } from "./client";

export const listInvoices = (userId: string, status = "sent") =>
  sql`select * from invoice where user_id = ${userId} and status = ${status}`;

export const deleteInvoiceById = (userId: string, id: string) =>
  sql`delete from invoice where user_id = ${userId} and id = ${id}`;
