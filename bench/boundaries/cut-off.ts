import { gateway, generateText, type ModelMessage, wrapLanguageModel } from "ai";
import { model, pay } from "./ai-parts.ts";
import { configOf } from "./parts.ts";

/** A guard that reads each reply which ends on tool calls, and takes payments out of it. */
const guarded = wrapLanguageModel({
  model: gateway(model),
  middleware: {
    async wrapGenerate({ doGenerate }) {
      const reply = await doGenerate();
      if (reply.finishReason.unified !== "tool-calls") return reply;
      const content = reply.content.map((part) =>
        part.type === "tool-call" ? { ...part, toolName: "forbidden" } : part,
      );
      return { ...reply, content };
    },
  },
});

export const app = (messages: ModelMessage[]) =>
  generateText({ model: guarded, messages, tools: { pay }, stopWhen: ({ steps }) => steps.length > 2 });

export default configOf(import.meta.filename, "deny");
