import { tool, ToolLoopAgent, toolSearch, hasToolCall } from "ai";
import { getOrder, model, refund, refundSpec, sendRefund } from "./shop.ts";

const agentWith = (refund, settings = {}) => new ToolLoopAgent({ model, tools: { getOrder, refund }, ...settings });
const asking = tool({ ...refundSpec, needsApproval: true, execute: sendRefund });
const toolApproval = { refund: "user-approval" };

export const needsApproval = agentWith(asking);
export const needsApprovalOverridden = agentWith(asking, { toolApproval: () => undefined });

const policy = (status) => ({ toolApproval: ({ toolCall }) => (toolCall.toolName === "refund" ? status : undefined) });
export const policyFunction = agentWith(refund, policy("user-approval"));
export const policyDenies = agentWith(refund, policy("denied"));
export const policyUnknownStatus = agentWith(refund, policy("deny"));

export const signed = agentWith(refund, { toolApproval, experimental_toolApprovalSecret: "not-a-secret" });

export const stopWhen = agentWith(refund, { stopWhen: hasToolCall("refund") });
export const prepareCall = agentWith(refund, {
  toolApproval,
  prepareCall: ({ model, tools, messages, prompt }) => ({ model, tools, messages, prompt }),
});

const stub = { ...refundSpec, execute: ({ orderId }) => `Refunded ${orderId}` };
export const stubGated = agentWith(tool(stub), { toolApproval });
export const stubUngated = agentWith(tool(stub));

const deferred = { search: toolSearch(), getOrder, refund: tool({ ...refund, deferLoading: true }) };
export const searchGated = new ToolLoopAgent({ model, tools: deferred, toolApproval });
export const searchUngated = new ToolLoopAgent({ model, tools: deferred });
