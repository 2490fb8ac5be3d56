import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { LibSQLStore } from "@mastra/libsql";
import { placeOrder, stockLevel, writeOff } from "./tools.ts";

const model = "openai/gpt-4.1";

const buyer = new Agent({
  id: "buyer",
  name: "Buyer",
  description: "Reorders stock from suppliers",
  instructions: "Keep fast-moving lines in stock.",
  model,
  tools: { stockLevel, placeOrder },
});

const controller = new Agent({
  id: "controller",
  name: "Stock controller",
  instructions: "Run stock control. Ask the buyer to reorder.",
  model,
  tools: { stockLevel, writeOff },
  agents: { buyer },
});

// Paused runs are kept on disk, so a question can be answered after a restart.
export const mastra = new Mastra({
  agents: { controller },
  storage: new LibSQLStore({ id: "runs", url: process.env.DATABASE_URL ?? "file:runs.db" }),
});
