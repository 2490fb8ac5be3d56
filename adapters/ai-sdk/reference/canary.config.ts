import type { Config } from "../../../harness/config.ts";

export default {
  apps: {
    toolApproval: { entry: "./agents.ts#withToolApproval" },
    "toolApproval, signed": { entry: "./agents.ts#withSecret" },
    needsApproval: { entry: "./agents.ts#withNeedsApproval" },
  },
  actions: { guarded: "approval" },
} satisfies Config;
