import { MCPAdapter } from "@langchain/mcp-adapters";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, humanInTheLoopMiddleware } from "langchain";

async function agentGating(name) {
  const tools = await new MCPAdapter({ servers: { bank: { url: process.env.MCP_URL } } }).listTools();
  const middleware = [humanInTheLoopMiddleware({ interruptOn: { [name]: true } })];
  return createAgent({ model: new ChatOpenAI({ model: "gpt-5" }), tools, middleware });
}

export const prefixed = () => agentGating("bank_pay");
// The adapter puts the server's name in front, so this rule matches nothing.
export const unprefixed = () => agentGating("pay");
