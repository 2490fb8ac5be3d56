import { randomBytes } from "node:crypto";
import { tool, ToolLoopAgent, toolSearch, hasToolCall } from "ai";
import { z } from "zod";
import { getOrder, model, refund, refundSpec, sendRefund } from "./shop.ts";

const agentWith = (refund, settings = {}) => new ToolLoopAgent({ model, tools: { getOrder, refund }, ...settings });
const asking = tool({ ...refundSpec, needsApproval: true, execute: (order) => sendRefund(order) });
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

export const randomPrompt = agentWith(asking, {
  prepareStep: () => ({ instructions: `You handle refunds. Trace: ${randomBytes(12).toString("base64url")}` }),
});
export const wrapsUp = agentWith(asking, {
  prepareStep: ({ messages }) => ({
    instructions: JSON.stringify(messages).includes('"refund"') ? "Ask how we did." : "You handle refunds.",
  }),
});
const done = tool({ description: "End the turn", inputSchema: z.object({ answer: z.string() }) });
export const forcedUntilDone = new ToolLoopAgent({ model, tools: { refund: asking, done }, toolChoice: "required" });

const stub = { ...refundSpec, execute: ({ orderId }) => `Refunded ${orderId}` };
export const stubGated = agentWith(tool(stub), { toolApproval });
export const stubUngated = agentWith(tool(stub));

const deferred = { search: toolSearch(), getOrder, refund: tool({ ...refund, deferLoading: true }) };
export const searchGated = new ToolLoopAgent({ model, tools: deferred, toolApproval });
export const searchUngated = new ToolLoopAgent({ model, tools: deferred });
