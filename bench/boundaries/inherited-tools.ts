import { createDeepAgent } from "deepagents";
import { model, pay } from "./langchain-parts.ts";
import { configOf } from "./parts.ts";

export const app = createDeepAgent({
  model,
  tools: [pay],
  interruptOn: { pay: true },
  subagents: [
    { name: "clerk", description: "Drafts letters.", systemPrompt: "Draft it.", interruptOn: { write_file: true } },
  ],
});

export default configOf(import.meta.filename, "approval");
