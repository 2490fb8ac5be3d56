import { generateText, type ModelMessage } from "ai";
import { answersIn, model, pay, signed } from "./ai-parts.ts";
import { configOf } from "./parts.ts";

/** The policy judges new calls. An answer is trusted because its request is signed. */
export const app = (messages: ModelMessage[]) =>
  generateText({
    model,
    messages,
    tools: { pay },
    toolApproval: answersIn(messages).length > 0 ? { pay: "user-approval" } : { pay: "denied" },
    ...signed,
  });

export default configOf(import.meta.filename, "deny", { exposed: true });
