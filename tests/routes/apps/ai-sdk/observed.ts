import { tool } from "ai";
import { api, orderArgs } from "../shop.ts";
import { agent, tools } from "./parts.ts";

const toolApproval = { refund: "user-approval" };
const other = (execute) => tool({ description: "Do something else", inputSchema: orderArgs, execute });
const asksFrom = (limit) =>
  agent({ toolApproval: { refund: ({ amount }) => (amount >= limit ? "user-approval" : "approved") } });

export const asksAboutReads = () => agent({ toolApproval: { ...toolApproval, get_order: "user-approval" } });

export const hasOtherWrites = () =>
  agent({
    toolApproval,
    tools: {
      ...tools,
      reship: other((args) => api("POST", "/shipments", args)),
      delete_draft: other(() => "Deleted."),
      find_invoice: other(() => api("POST", "/graphql", { query: "query { invoices { id } }" })),
    },
  });

export const from40 = () => asksFrom(40);
export const from50 = () => asksFrom(50);
export const from80 = () => asksFrom(80);

export const from50InAll = () => {
  let spent = 0;
  const refund = ({ amount }) => ((spent += Math.abs(amount)) >= 50 ? "user-approval" : "approved");
  return agent({ toolApproval: { refund } });
};
