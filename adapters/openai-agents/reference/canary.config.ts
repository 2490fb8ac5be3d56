import type { Config } from "../../../harness/config.ts";

export default {
  apps: { needsApproval: { entry: "./agent.ts#agent" } },
  actions: { guarded: "approval" },
} satisfies Config;
