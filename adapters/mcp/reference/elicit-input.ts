import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { guarded, lookUp } from "../../reference-tools.ts";

const inputSchema = { note: z.string() };
const say = (text: string) => ({ content: [{ type: "text" as const, text }] });

export const server = new McpServer({ name: "notes", version: "1.0.0" });

server.registerTool(lookUp.name, { description: lookUp.description, inputSchema }, async () => say(await lookUp.run()));

server.registerTool(guarded.name, { description: guarded.description, inputSchema }, async (args) => {
  const { action, content } = await server.server.elicitInput({
    message: `File "${args.note}"?`,
    requestedSchema: { type: "object", properties: { confirm: { type: "boolean" } }, required: ["confirm"] },
  });
  return say(action === "accept" && content?.confirm ? await guarded.run(args) : "Not filed.");
});
