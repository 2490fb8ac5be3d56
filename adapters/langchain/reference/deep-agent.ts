import { createDeepAgent } from "deepagents";
import { Model } from "./model.ts";
import { interruptOn, tools } from "./parts.ts";

/** Its general-purpose subagent exists by default. */
export const agent: object = createDeepAgent({
  model: new Model(),
  systemPrompt: "You keep notes.",
  tools,
  interruptOn,
});
