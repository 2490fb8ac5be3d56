import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";

if (!process.env.DATABASE_URL) throw new Error("DATABASE_URL environment variable is not defined");

export const checkpointer = PostgresSaver.fromConnString(process.env.DATABASE_URL);
await checkpointer.setup();
