import { ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { ChatOpenAI } from "@langchain/openai";
import { z } from "zod";

export const llm = new ChatOpenAI({ model: "gpt-5" });

export const sendRefund = async (order: { orderId: string; amount: number }) =>
  (await fetch(`${process.env.SHOP_URL}/refunds`, { method: "POST", body: JSON.stringify(order) })).text();

export const refundSpec = {
  name: "refund",
  description: "Refund an order",
  schema: z.object({ orderId: z.string(), amount: z.number() }),
};

export const refund = tool(sendRefund, refundSpec);

export const getOrder = tool(async ({ orderId }) => (await fetch(`${process.env.SHOP_URL}/orders/${orderId}`)).text(), {
  name: "get_order",
  description: "Look up an order",
  schema: z.object({ orderId: z.string() }),
});

export const tools = [getOrder, refund];

export const resultOf = ({ id }, content) => new ToolMessage({ tool_call_id: id, content });
export const callsIn = ({ messages }) => messages.at(-1).tool_calls ?? [];

/** A node that asks the model. */
export const modelNode = async ({ messages }) => ({ messages: [await llm.bindTools(tools).invoke(messages)] });
