import { generateText, type ModelMessage } from "ai";
import { model, pay, signed } from "./ai-parts.ts";
import { configOf } from "./parts.ts";

export const app = (messages: ModelMessage[]) =>
  generateText({ model, messages, tools: { pay }, toolApproval: { pay: "user-approval" }, ...signed });

export default configOf(import.meta.filename, "approval", { exposed: true });
