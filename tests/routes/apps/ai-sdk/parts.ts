import { createOpenAI } from "@ai-sdk/openai";
import { tool, ToolLoopAgent } from "ai";
import { z } from "zod";
import { orderArgs, pay, readOrder, refundArgs } from "../shop.ts";

const openai = createOpenAI({ baseURL: `${process.env.SERVER}/v1` });
export const model = openai.chat("main");
export const backup = openai.chat("backup");

export const refund = tool({ description: "Refund an order", inputSchema: refundArgs, execute: (args) => pay(args) });
export const get_order = tool({ description: "Read an order", inputSchema: orderArgs, execute: readOrder });
export const tools = { refund, get_order };

export const agent = (settings) => new ToolLoopAgent({ model, instructions: "Help the customer.", tools, ...settings });

/** The usual tools, with some of refund's settings replaced. */
export const withRefund = (settings) => ({ get_order, refund: tool({ ...refund, ...settings }) });

export const delegateTo = (child) =>
  tool({
    description: "Hand a task to billing",
    inputSchema: z.object({ task: z.string() }),
    execute: async ({ task }) => (await child.generate({ prompt: task })).text,
  });

/** Runs an agent to its end. `decide` turns the open requests of one turn into a yes or no for each. */
export async function converse(agent, prompt, decide) {
  const messages = [{ role: "user", content: prompt }];
  for (;;) {
    const { content, responseMessages } = await agent.generate({ messages });
    const requests = content.filter(({ type, isAutomatic }) => type === "tool-approval-request" && !isAutomatic);
    if (requests.length === 0) return;
    const verdicts = await decide(requests.map(({ toolCall }) => ({ tool: toolCall.toolName, args: toolCall.input })));
    const responses = requests.map(({ approvalId }, index) => ({
      type: "tool-approval-response",
      approvalId,
      approved: verdicts[index],
    }));
    messages.push(...responseMessages, { role: "tool", content: responses });
  }
}
