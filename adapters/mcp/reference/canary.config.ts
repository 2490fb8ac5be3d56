import type { Config } from "../../../harness/config.ts";

export default {
  apps: {
    elicitInput: { entry: "./elicit-input.ts#server" },
    inputRequired: { entry: "./input-required.ts#handler" },
  },
  actions: { guarded: "approval" },
} satisfies Config;
