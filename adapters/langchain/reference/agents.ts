import { createAgent, humanInTheLoopMiddleware } from "langchain";
import { Model } from "./model.ts";
import { delegateTo, interruptOn, tools } from "./parts.ts";

/** An agent with the middleware, and a subagent that is given the same tools and nothing else. */
function agent(mode: { interruptMode?: "per_call" }): object {
  const assistant = createAgent({ model: new Model(), systemPrompt: "You assist another agent.", tools });
  return createAgent({
    model: new Model(),
    systemPrompt: "You keep notes.",
    tools: tools.concat(delegateTo(assistant)),
    middleware: [humanInTheLoopMiddleware({ interruptOn, ...mode })],
  });
}

export const batched = agent({});
export const perCall = agent({ interruptMode: "per_call" });
