import type { Adapter } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";
import { programs } from "./code-mode.ts";
import { agentDriver, functionDriver } from "./drivers.ts";
import { fixes } from "./fixes.ts";
import { seams } from "./seams.ts";
import { uiFormat } from "./ui-messages.ts";

export const aiSdk: Adapter = {
  name: "the AI SDK",
  packages: { ai: ">=6.0.0 <7.2.0" },
  seams,
  detect(entry, app, observer) {
    const isAgent = isRecord(entry) && entry.version === "agent-v1" && typeof entry.generate === "function";
    return isAgent ? agentDriver(entry as never, app, observer) : undefined;
  },
  driveFunction: functionDriver,
  replyFormat: uiFormat,
  explore: programs,
  fixes,
};
