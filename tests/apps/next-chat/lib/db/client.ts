import "server-only";
import postgres from "postgres";

export const sql = postgres(process.env.POSTGRES_URL!, { transform: postgres.camel });
