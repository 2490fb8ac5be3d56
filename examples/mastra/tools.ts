import { createTool } from "@mastra/core/tools";
import { z } from "zod";

async function warehouse(path: string, entry?: object): Promise<unknown> {
  const response = await fetch(new URL(path, process.env.WAREHOUSE_URL), {
    ...(entry && { method: "POST", body: JSON.stringify(entry) }),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

const line = z.object({ sku: z.string().min(4), units: z.number().int().positive() });

export const stockLevel = createTool({
  id: "stock-level",
  description: "Units on hand for a product",
  inputSchema: line.pick({ sku: true }),
  execute: ({ sku }) => warehouse(`/stock/${encodeURIComponent(sku)}`),
});

// `requireApproval` travels with the tool into subagents, and the model cannot answer it as it can a `suspend()`.
export const writeOff = createTool({
  id: "write-off",
  description: "Remove unsellable units from the books",
  inputSchema: line,
  requireApproval: true,
  execute: (entry) => warehouse("/write-offs", entry),
});

export const placeOrder = createTool({
  id: "place-order",
  description: "Send a purchase order to a supplier",
  inputSchema: line.extend({ supplier: z.email() }),
  requireApproval: true,
  execute: (order) => warehouse("/purchase-orders", order),
});
