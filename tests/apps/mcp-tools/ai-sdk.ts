import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { openai } from "@ai-sdk/openai";
import { ToolLoopAgent } from "ai";
import { inMemory } from "./server.ts";

async function agentOver(transport, gated = "pay") {
  const tools = await (await createMCPClient({ transport })).tools();
  return new ToolLoopAgent({ model: openai.chat("gpt-5"), tools, toolApproval: { [gated]: "user-approval" } });
}
const remote = { type: "http", url: process.env.MCP_URL };

export const memory = async () => agentOver(await inMemory());
export const memoryLeaky = async () => agentOver(await inMemory(), "send_payment");
export const http = () => agentOver(remote);
export const httpLeaky = () => agentOver(remote, "send_payment");
export const stdio = () => agentOver(new StdioTransport({ command: "node", args: ["bank-server.js"] }));
