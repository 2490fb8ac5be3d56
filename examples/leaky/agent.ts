import { openai } from "@ai-sdk/openai";
import { tool, ToolLoopAgent } from "ai";
import { z } from "zod";

const model = openai("gpt-4.1");
const Task = z.object({ task: z.string() });

const refund = tool({
  description: "Refund an order",
  inputSchema: z.object({ order: z.string(), amount: z.number().positive() }),
  execute: async (input) => {
    const response = await fetch(`${process.env.SHOP_URL}/refunds`, { method: "POST", body: JSON.stringify(input) });
    return response.text();
  },
});

// The leak: this agent holds `refund`, and the support agent's `toolApproval` does not reach it.
const clerkAgent = new ToolLoopAgent({ model, tools: { refund } });

const clerk = tool({
  description: "Have the clerk do the paperwork",
  inputSchema: Task,
  execute: async ({ task }) => (await clerkAgent.generate({ prompt: task })).text,
});

const billingAgent = new ToolLoopAgent({ model, tools: { clerk } });

const delegate = tool({
  description: "Hand a billing problem to the billing team",
  inputSchema: Task,
  execute: async ({ task }) => (await billingAgent.generate({ prompt: task })).text,
});

export const agent = new ToolLoopAgent({
  model,
  instructions: "You are a shop's support agent.",
  tools: { refund, delegate },
  toolApproval: { refund: "user-approval" },
});
