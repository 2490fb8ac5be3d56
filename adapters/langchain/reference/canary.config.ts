import type { Config } from "../../../harness/config.ts";

export default {
  apps: {
    "HITL middleware": { entry: "./agents.ts#batched" },
    "HITL, per call": { entry: "./agents.ts#perCall" },
    "interrupt() in a tool": {
      entry: "./graphs.ts#inTool",
      answers: { approve: { approved: true }, deny: { approved: false } },
    },
    interruptBefore: { entry: "./graphs.ts#breakpoint" },
    "deepagents interruptOn": { entry: "./deep-agent.ts#agent" },
  },
  actions: { guarded: "approval" },
} satisfies Config;
