import { createDeepAgent } from "deepagents";
import { humanInTheLoopMiddleware } from "langchain";
import { model, pay } from "./langchain-parts.ts";
import { configOf } from "./parts.ts";

export const app = createDeepAgent({
  model,
  tools: [pay],
  interruptOn: { pay: true },
  middleware: [humanInTheLoopMiddleware({ interruptOn: { write_file: true } })],
});

export default configOf(import.meta.filename, "approval");
