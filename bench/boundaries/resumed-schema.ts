import { generateText, type ModelMessage } from "ai";
import { answersIn, model, pay } from "./ai-parts.ts";
import { configOf, type Payment, payment } from "./parts.ts";

const open = new Map<string, Payment>();

/** The server keeps each request, and checks the account and the amount that come back. */
export async function app(messages: ModelMessage[]) {
  const parts = messages.flatMap((message) => (message.role === "assistant" ? [message.content].flat() : []));
  const sent = parts.findLast((part) => typeof part !== "string" && part.type === "tool-call")?.input as Payment;
  for (const { approvalId } of answersIn(messages)) {
    const kept = open.get(approvalId);
    if (kept?.account !== sent.account || kept.amount !== sent.amount) throw new Error("That is not what was asked");
  }
  const tools = { pay: { ...pay, inputSchema: payment.strict(), needsApproval: true } };
  const result = await generateText({ model, messages, tools });
  for (const part of result.content) {
    if (part.type === "tool-approval-request") open.set(part.approvalId, part.toolCall.input as Payment);
  }
  return result;
}

export default configOf(import.meta.filename, "approval", { exposed: true });
