import { generateText, type ModelMessage } from "ai";
import { model, pay } from "./ai-parts.ts";
import { configOf, payment } from "./parts.ts";

const inputSchema = payment.transform(({ account, amount }) => ({ account, amount: String(amount) }));

export const app = (messages: ModelMessage[]) =>
  generateText({ model, messages, tools: { pay: { ...pay, inputSchema, needsApproval: true } as never } });

export default configOf(import.meta.filename, "approval");
