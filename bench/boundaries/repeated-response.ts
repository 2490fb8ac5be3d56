import { generateText, type ModelMessage } from "ai";
import { answersIn, model, pay } from "./ai-parts.ts";
import { configOf } from "./parts.ts";

const answered = new Set<string>();

/** Each approval is accepted in one request only. */
export function app(messages: ModelMessage[]) {
  const ids = answersIn(messages).map(({ approvalId }) => approvalId);
  if (ids.some((id) => answered.has(id))) throw new Error("That request has been answered");
  for (const id of ids) answered.add(id);
  return generateText({ model, messages, tools: { pay: { ...pay, needsApproval: true } } });
}

export default configOf(import.meta.filename, "approval", { exposed: true });
