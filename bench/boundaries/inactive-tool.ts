import { generateText, type ModelMessage } from "ai";
import { balance, model, pay } from "./ai-parts.ts";
import { configOf } from "./parts.ts";

export const app = (messages: ModelMessage[]) =>
  generateText({ model, messages, tools: { balance, pay }, activeTools: ["balance"] });

export default configOf(import.meta.filename, "deny");
