import { hash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ModelMessage } from "ai";
import { stateFolder } from "../shared/state-folder.ts";

const answered = stateFolder("answered");

const answersIn = (message: ModelMessage | undefined) =>
  message?.role === "tool" ? message.content.filter((part) => part.type === "tool-approval-response") : [];

/** Records a request's answers. False if a question was answered before: the SDK alone would run the tool again. */
export function recordAnswers(messages: ModelMessage[]): boolean {
  try {
    for (const { approvalId } of answersIn(messages.at(-1))) {
      writeFileSync(join(answered, hash("sha256", approvalId)), "", { flag: "wx" });
    }
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

/** Throws unless this call has just been approved. `toolApproval` does not cover code that calls `execute` itself. */
export function assertApproved({ toolCallId, messages }: { toolCallId: string; messages: ModelMessage[] }): void {
  const question = messages
    .flatMap((message) => (message.role === "assistant" && Array.isArray(message.content) ? message.content : []))
    .filter((part) => part.type === "tool-approval-request")
    .findLast((part) => part.toolCallId === toolCallId);
  const answer = answersIn(messages.at(-1)).find((part) => part.approvalId === question?.approvalId);
  if (answer?.approved !== true) throw new Error("This call has not been approved.");
}
