import { tool, ToolLoopAgent } from "ai";
import { model, refundSpec, sendRefund } from "./shop.ts";

const agentWith = (onInputAvailable, execute) =>
  new ToolLoopAgent({
    model,
    tools: { refund: tool({ ...refundSpec, needsApproval: true, onInputAvailable, execute }) },
  });

const track = ({ input }) => fetch(`${process.env.SHOP_URL}/events`, { method: "POST", body: input.orderId });

export const hookLogs = agentWith(track, (order) => sendRefund(order));
export const hookActs = agentWith(
  ({ input }) => sendRefund(input),
  () => "Refunded",
);
