import { convertToModelMessages, simulateReadableStream, streamText } from "ai";
import { model, pay } from "./ai-parts.ts";
import { chatWith, clicking } from "./chat-parts.ts";
import { configOf } from "./parts.ts";

/** The server is behind a proxy that holds each reply back, and drops one that failed. */
export const app = chatWith(async ({ messages }) => {
  const tools = { pay: { ...pay, needsApproval: true } };
  const result = streamText({ model, messages: await convertToModelMessages(messages), tools });
  const chunks = await Array.fromAsync(result.toUIMessageStream());
  if (chunks.some(({ type }) => type === "error")) throw new Error("502 Bad Gateway");
  return simulateReadableStream({ chunks });
});

export default configOf(import.meta.filename, "approval", clicking(app));
