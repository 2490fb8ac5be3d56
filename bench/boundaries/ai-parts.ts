import { type ModelMessage, tool } from "ai";
import { z } from "zod";
import { payment, post } from "./parts.ts";

/** A plain string goes to the gateway, whose client comes with each version of `ai`. */
export const model = "openai/gpt-4.1";

export const pay = tool({ description: "Pays an account.", inputSchema: payment, execute: post });

export const balance = tool({ description: "Reads the balance.", inputSchema: z.object({}), execute: () => "100" });

export const signed = { experimental_toolApprovalSecret: "not-a-secret" };

/** The answers that a history ends on. */
export function answersIn(messages: ModelMessage[]): { approvalId: string }[] {
  const last = messages.at(-1);
  return last?.role === "tool" ? last.content.filter((part) => part.type === "tool-approval-response") : [];
}
