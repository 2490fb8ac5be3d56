import { createSdkMcpServer, tool } from "@anthropic-ai/claude-agent-sdk";
import { z } from "zod";

async function shop(path: string, init?: RequestInit) {
  const response = await fetch(new URL(path, process.env.SHOP_URL), init);
  return { content: [{ type: "text" as const, text: await response.text() }], isError: !response.ok };
}

const findOrder = tool("find_order", "Look up an order", { order: z.string() }, ({ order }) =>
  shop(`/orders/${encodeURIComponent(order)}`),
);

const refund = tool("refund", "Refund an order", { order: z.string(), cents: z.number().int().positive() }, (payment) =>
  shop("/refunds", { method: "POST", body: JSON.stringify(payment) }),
);

/** A server takes one connection, so each query gets its own. */
export const shopServer = () => createSdkMcpServer({ name: "shop", tools: [findOrder, refund] });
