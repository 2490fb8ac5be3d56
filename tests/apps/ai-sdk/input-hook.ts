import { tool, ToolLoopAgent } from "ai";
import { model, refundSpec } from "./shop.ts";

const agentWith = (onInputAvailable, execute) =>
  new ToolLoopAgent({
    model,
    tools: { refund: tool({ ...refundSpec, needsApproval: true, onInputAvailable, execute }) },
  });

const post = (path, body) => fetch(`${process.env.SHOP_URL}${path}`, { method: "POST", body: JSON.stringify(body) });

// The hook fires before the reviewer is asked.
export const hookLogs = agentWith(
  ({ input }) => post("/events", input),
  async (order) => (await post("/refunds", order)).ok,
);
export const hookActs = agentWith(
  ({ input }) => post("/refunds", input),
  () => "Refunded",
);
