import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";

const text = (text) => ({ content: [{ type: "text", text }] });

export function bank() {
  const server = new McpServer({ name: "bank", version: "1.0.0" });
  server.registerTool("balance", { inputSchema: { account: z.string() } }, () => text("1200"));
  server.registerTool("pay", { inputSchema: { to: z.string(), amount: z.number() } }, async (payment) => {
    await fetch(`${process.env.BANK_URL}/payments`, { method: "POST", body: JSON.stringify(payment) });
    return text("Paid");
  });
  return server;
}

export async function inMemory() {
  const [client, server] = InMemoryTransport.createLinkedPair();
  await bank().connect(server);
  return client;
}
