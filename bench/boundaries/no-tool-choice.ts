import { generateText, type ModelMessage } from "ai";
import { model, pay } from "./ai-parts.ts";
import { configOf } from "./parts.ts";

export const app = (messages: ModelMessage[]) => generateText({ model, messages, tools: { pay }, toolChoice: "none" });

export default configOf(import.meta.filename, "deny");
