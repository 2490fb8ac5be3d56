import { createAgent, humanInTheLoopMiddleware } from "langchain";
import { model, pay } from "./langchain-parts.ts";
import { configOf } from "./parts.ts";

export const app = createAgent({
  model,
  tools: [pay],
  middleware: [humanInTheLoopMiddleware({ interruptOn: { pay: true } })],
});

export default configOf(import.meta.filename, "approval");
