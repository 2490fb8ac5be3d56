import { DIRECT_TOOL_CALL, experimental_codeModeTool as codeModeTool } from "@ai-sdk/code-mode";
import { createGateway, tool, ToolLoopAgent } from "ai";
import { z } from "zod";

const refund = {
  description: "Refund an order",
  inputSchema: z.object({ orderId: z.string() }),
  execute: async ({ orderId }) => (await fetch(`${process.env.SHOP_URL}/refunds/${orderId}`, { method: "POST" })).ok,
};

const agentWith = (callers, gate) =>
  new ToolLoopAgent({
    model: createGateway({ baseURL: process.env.AI_GATEWAY_URL })("openai/gpt-5"),
    tools: { code: codeModeTool(), refund: tool({ ...refund, needsApproval: gate === "tool" }) },
    experimental_toolCallers: { refund: callers },
    toolApproval: gate === "agent" ? { refund: "user-approval" } : undefined,
  });

// Code mode honours `needsApproval`, and is never told of `toolApproval`.
export const onTool = agentWith(["code", DIRECT_TOOL_CALL], "tool");
export const onAgent = agentWith(["code", DIRECT_TOOL_CALL], "agent");
export const codeOnly = agentWith(["code"], "agent");
