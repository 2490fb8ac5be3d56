import type { Adapter } from "../../harness/adapter.ts";
import { agentDriver, agentIn } from "./agent.ts";
import { programs } from "./code-mode.ts";
import { fixes } from "./fixes.ts";
import { seams } from "./seams.ts";

/** Mastra agents, with their subagents, workflows and code mode. */
export const mastra: Adapter = {
  name: "Mastra",
  packages: { "@mastra/core": ">=1.70.0 <1.86.0" },
  seams,
  detect(entry, app, observer) {
    const agent = agentIn(entry, app);
    return agent && agentDriver(agent, app, observer);
  },
  explore: programs,
  fixes,
};
