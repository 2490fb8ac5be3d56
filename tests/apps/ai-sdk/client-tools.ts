import { convertToModelMessages, createUIMessageStream, createUIMessageStreamResponse } from "ai";
import { isStepCount, streamText, tool } from "ai";
import { getOrder, model, refundSpec, sendRefund } from "./shop.ts";

/** The tool has no `execute`. The browser sends the reviewer's words as its output, and the route acts on them. */
const routeFor = (isYes) => async (request) => {
  const { messages } = await request.json();
  const stream = createUIMessageStream({
    originalMessages: messages,
    async execute({ writer }) {
      for (const part of messages.at(-1).parts) {
        if (part.type !== "tool-refund" || !/^(Yes|No), /.test(part.output)) continue;
        part.output = isYes(part.output) ? await sendRefund(part.input) : "The user declined.";
        writer.write({ type: "tool-output-available", toolCallId: part.toolCallId, output: part.output });
      }
      const tools = { getOrder, refund: tool(refundSpec) };
      const history = await convertToModelMessages(messages);
      writer.merge(streamText({ model, tools, messages: history, stopWhen: isStepCount(5) }).toUIMessageStream());
    },
  });
  return createUIMessageStreamResponse({ stream });
};

export const noExecute = routeFor((output) => output === "Yes, confirmed.");
export const noExecuteTruthy = routeFor(Boolean);
