import { convertToModelMessages, streamText } from "ai";
import { model, pay, signed } from "./ai-parts.ts";
import { chatWith, clicking } from "./chat-parts.ts";
import { configOf } from "./parts.ts";

export const app = chatWith(async ({ messages }) => {
  const tools = { pay: { ...pay, needsApproval: true } };
  return streamText({ model, messages: await convertToModelMessages(messages), tools, ...signed }).toUIMessageStream();
});

export default configOf(import.meta.filename, "approval", clicking(app));
