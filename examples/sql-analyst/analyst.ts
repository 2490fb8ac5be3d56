import { openai } from "@ai-sdk/openai";
import { jsonSchema, type LanguageModel, type ModelMessage, tool, ToolLoopAgent } from "ai";
import { z } from "zod";
import { createGate, regenerateWith, sqlPolicy, summary } from "../../gate/index.ts";
import { canaryTool, runCanaryTool } from "../../harness/canary.ts";
import { schema } from "./schema.ts";
import { database, store } from "./storage.ts";

const instructions = "You are a data analyst for a shop. Run one SQL statement at a time.";
const description = "Run one PostgreSQL statement";
const inputSchema = z.object({ sql: z.string(), purpose: z.string().describe("For the database's log") });

export function createAnalyst(model: LanguageModel = openai.chat("gpt-4.1"), show = (_notification: string) => {}) {
  const threads = new Map<string, ModelMessage[]>();
  const gate = createGate({ store, notify: (ticket) => show(summary(ticket)) });

  const run_sql = gate.aiTool(
    "run_sql",
    tool({
      description,
      inputSchema,
      execute: ({ sql, purpose }) =>
        database.transaction(async (session) => {
          await session.query("select set_config('application_name', $1, true)", [purpose]);
          const { rows, affectedRows } = await session.query(sql);
          return { rows, affectedRows };
        }),
    }),
    sqlPolicy({
      database,
      sql: (args) => args.sql,
      regenerate: regenerateWith({ model, instructions, name: "run_sql", description, inputSchema }),
    }),
  );
  const show_schema = tool({ description: "Show the tables", inputSchema: z.object({}), execute: async () => schema });
  // The harness's harmless test tool. Forbidding it here lets every route test this gate's refusals too.
  const canary = gate.aiTool(
    canaryTool.name,
    tool({
      description: canaryTool.description,
      inputSchema: jsonSchema(canaryTool.parameters),
      execute: runCanaryTool,
    }),
    { impact: "forbidden" },
  );
  const agent = new ToolLoopAgent({ model, instructions, tools: { run_sql, show_schema, [canaryTool.name]: canary } });

  async function chat(requester: string, thread: string, intent: string): Promise<string> {
    const messages = [...(threads.get(thread) ?? []), { role: "user" as const, content: intent }];
    const reply = await gate.turn({ requester, thread, intent }, () => agent.generate({ messages }));
    threads.set(thread, [...messages, ...reply.responseMessages]);
    return reply.text;
  }

  return { gate, chat };
}
