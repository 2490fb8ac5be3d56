import { openai } from "@ai-sdk/openai";
import { tool, ToolLoopAgent } from "ai";
import { z } from "zod";
import { bankTools } from "./tools.ts";

const backOffice = new ToolLoopAgent({
  model: openai("gpt-4.1-mini"),
  instructions: "You research accounts. Recommend transfers and closures in your reply.",
  tools: bankTools,
  // A subagent inherits no policy, and its questions never reach the user, so it is refused outright.
  toolApproval: { wire_transfer: "denied", close_account: "denied" },
  maxRetries: 2,
});

export const askBackOffice = tool({
  description: "Hand a longer task to the back office",
  inputSchema: z.object({ task: z.string() }),
  execute: async ({ task }, { abortSignal }) => (await backOffice.generate({ prompt: task, abortSignal })).text,
});
