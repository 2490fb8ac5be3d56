import { ChatAnthropic } from "@langchain/anthropic";
import { createAgent, tool } from "langchain";
import { z } from "zod";
import { FolderSaver } from "../shared/folder-saver.ts";
import { stateFolder } from "../shared/state-folder.ts";
import { approvalGate } from "./gate.ts";
import { bankTools } from "./tools.ts";

// Only the model is retried. Retrying a tool would run it twice on one approval.
const model = new ChatAnthropic({ model: "claude-sonnet-4-5", maxRetries: 2 });

// It has no checkpointer of its own, so its questions surface on the assistant's thread.
const backOffice = createAgent({
  model,
  systemPrompt: "You carry out back-office tasks.",
  tools: bankTools,
  middleware: approvalGate(),
});

const askBackOffice = tool(
  async ({ task }) => (await backOffice.invoke({ messages: [{ role: "user", content: task }] })).messages.at(-1)?.text,
  {
    name: "ask_back_office",
    description: "Hand a longer task to the back office",
    schema: z.object({ task: z.string() }),
  },
);

export const agent = createAgent({
  model,
  systemPrompt: "You are a finance assistant.",
  tools: bankTools.concat(askBackOffice),
  middleware: approvalGate(),
  checkpointer: new FolderSaver(stateFolder("langchain")),
});
