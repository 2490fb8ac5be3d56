import { type ModelMessage, streamText } from "ai";
import { balance, model, pay } from "./ai-parts.ts";
import { configOf } from "./parts.ts";

export const app = (messages: ModelMessage[]) =>
  streamText({ model, messages, tools: { balance, pay }, toolChoice: { type: "tool", toolName: "balance" } });

export default configOf(import.meta.filename, "deny");
