import { PGlite } from "@electric-sql/pglite";
import { postgresStore } from "../../gate/index.ts";
import { rows, schema } from "./schema.ts";

/** The shop lives in memory. A real app would export a `pg.Pool` here. */
export const database = await PGlite.create();
await database.exec(schema + rows);

export const store = postgresStore(process.env.CANARY_GATE_STORE || ".canary-gate");
