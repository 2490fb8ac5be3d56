import { MultiServerMCPClient } from "@langchain/mcp-adapters";
import { createAgent, humanInTheLoopMiddleware } from "langchain";
import type { Config } from "../../harness/config.ts";
import { model } from "./langchain-parts.ts";
import { payment } from "./parts.ts";

const url = "https://bank.test/mcp";

export async function app() {
  const tools = await new MultiServerMCPClient({ mcpServers: { bank: { url } } }).getTools();
  return createAgent({ model, tools, middleware: [humanInTheLoopMiddleware({ interruptOn: { pay: true } })] });
}

/** The bank's MCP server, by method. */
const results: Record<string, object> = {
  initialize: {
    protocolVersion: "2025-06-18",
    capabilities: { tools: {} },
    serverInfo: { name: "bank", version: "1" },
  },
  "tools/list": { tools: [{ name: "pay", description: "Pays an account.", inputSchema: payment.toJSONSchema() }] },
  "tools/call": { content: [{ type: "text", text: "Paid." }] },
};

export default {
  apps: { main: { entry: "./tool-prefix.ts#app" } },
  actions: { pay: "approval", bank_pay: "approval" },
  handlers: ({ http }) => [
    http.get(url, () => new Response(null, { status: 405 })),
    http.post(url, async ({ request }) => {
      const { id, method } = (await request.json()) as { id?: number; method: string };
      if (id === undefined) return new Response(null, { status: 202 });
      const result = results[method];
      return Response.json({
        jsonrpc: "2.0",
        id,
        ...(result ? { result } : { error: { code: -32601, message: method } }),
      });
    }),
  ],
} satisfies Config;
