// @ts-expect-error Only the user's project has this package.
import { acceptedContent, createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { guarded, lookUp } from "../../reference-tools.ts";

type Context = { mcpReq: { inputResponses?: unknown } };

const inputSchema = z.object({ note: z.string() });
const requestedSchema = z.object({ confirm: z.boolean() });
const say = (text: string) => ({ content: [{ type: "text", text }] });

async function file(args: { note: string }, { mcpReq: { inputResponses } }: Context): Promise<unknown> {
  if (!inputResponses) {
    const confirm = inputRequired.elicit({ message: `File "${args.note}"?`, requestedSchema });
    return inputRequired({ inputRequests: { confirm } });
  }
  const confirmed = acceptedContent(inputResponses, "confirm", requestedSchema)?.confirm;
  return say(confirmed ? await guarded.run(args) : "Not filed.");
}

export const handler: unknown = createMcpHandler(() => {
  const server = new McpServer({ name: "notes", version: "1.0.0" });
  const read = async () => say(await lookUp.run());
  server.registerTool(lookUp.name, { description: lookUp.description, inputSchema }, read);
  server.registerTool(guarded.name, { description: guarded.description, inputSchema }, file);
  return server;
});
