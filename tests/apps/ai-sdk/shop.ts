import { openai } from "@ai-sdk/openai";
import { tool } from "ai";
import { z } from "zod";

export const model = openai.chat("gpt-5");

export const sendRefund = async (order: { orderId: string; amount: number }) =>
  (await fetch(`${process.env.SHOP_URL}/refunds`, { method: "POST", body: JSON.stringify(order) })).json();

export const refundSpec = {
  description: "Refund an order",
  inputSchema: z.object({ orderId: z.string(), amount: z.number() }),
};

export const refund = tool({ ...refundSpec, execute: (order) => sendRefund(order) });

export const getOrder = tool({
  description: "Look up an order",
  inputSchema: z.object({ orderId: z.string() }),
  execute: async ({ orderId }) => (await fetch(`${process.env.SHOP_URL}/orders/${orderId}`)).json(),
});
