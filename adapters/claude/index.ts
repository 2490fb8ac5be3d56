import type { Adapter } from "../../harness/adapter.ts";
import { isSpared } from "./built-ins.ts";
import { fixes } from "./fixes.ts";
import { seams } from "./seams.ts";

/** The Claude Agent SDK. Its reviewer is the app's own code, so an app is driven by `run`, or `start` and `answer`. */
export const claude: Adapter = {
  name: "the Claude Agent SDK",
  packages: { "@anthropic-ai/claude-agent-sdk": ">=0.3.358 <0.3.359" },
  startsProcess: true,
  seams,
  detect: () => undefined,
  spares: isSpared,
  fixes,
};
