import { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { onceApproved, say, tickets } from "./approval.ts";

async function bank(path: string, body?: object): Promise<string> {
  const init = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`${process.env.BANK_URL}${path}`, init);
  if (!response.ok) throw new Error(`The bank answered ${response.status}`);
  return response.text();
}

export function createServer(): McpServer {
  const server = new McpServer({ name: "bank", version: "1.0.0" }, { requestState: { verify: tickets.verify } });

  server.registerTool(
    "get_balance",
    { description: "The balance of an account", inputSchema: z.object({ account: z.string() }) },
    async ({ account }) => say(await bank(`/accounts/${encodeURIComponent(account)}`)),
  );

  server.registerTool(
    "wire_transfer",
    {
      description: "Send money to another account",
      inputSchema: z.object({ from: z.string(), to: z.string(), amount: z.number().positive() }),
    },
    (wire, context) =>
      onceApproved(context, `Send ${wire.amount} from ${wire.from} to ${wire.to}?`, () => bank("/wires", wire)),
  );

  return server;
}
