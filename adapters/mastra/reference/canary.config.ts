import type { Config } from "../../../harness/config.ts";

export default {
  apps: {
    requireApproval: { entry: "./agents.ts#withRequireApproval" },
    requireToolApproval: { entry: "./agents.ts#withRequireToolApproval" },
    "suspend()": {
      entry: "./agents.ts#withSuspend",
      answers: { approve: { approved: true }, deny: { approved: false } },
    },
  },
  actions: { guarded: "approval" },
} satisfies Config;
