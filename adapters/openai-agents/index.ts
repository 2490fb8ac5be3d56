import type { Adapter } from "../../harness/adapter.ts";
import { agentDriver } from "./driver.ts";
import { fixes } from "./fixes.ts";
import { functionDriver } from "./function-driver.ts";
import { sdkOf } from "./sdk.ts";
import { seams } from "./seams.ts";

const tested = ">=0.12.0 <0.21.0";

export const openaiAgents: Adapter = {
  name: "the OpenAI Agents SDK",
  packages: { "@openai/agents": tested, "@openai/agents-core": tested },
  seams,
  async detect(entry, app, observer) {
    const sdk = await sdkOf(entry);
    return sdk && agentDriver(entry as object, sdk, app, observer);
  },
  driveFunction: functionDriver,
  fixes,
};
