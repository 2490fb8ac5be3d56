import type { Config } from "../../../harness/config.ts";

export default {
  apps: { canUseTool: { entry: "./agent.ts#chat", run: ({ entry, prompt, ask }) => entry(prompt, ask) } },
  actions: { mcp__notes__guarded: "approval" },
} satisfies Config;
