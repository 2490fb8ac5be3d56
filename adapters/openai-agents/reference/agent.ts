// @ts-expect-error Only the user's project has this package.
import { Agent, tool } from "@openai/agents";
import { guarded, lookUp } from "../../reference-tools.ts";

const toolFor = ({ run, ...described }: typeof guarded, needsApproval: boolean) =>
  tool({ ...described, execute: run, needsApproval });

const tools = [toolFor(guarded, true), toolFor(lookUp, false)];
const assistant = new Agent({ name: "Assistant", instructions: "You assist another agent.", tools });
const archivist = new Agent({ name: "Archivist", instructions: "You take over old notes.", tools });

export const agent: unknown = new Agent({
  name: "Keeper",
  instructions: "You keep notes.",
  tools: [...tools, assistant.asTool({ toolName: "delegate", toolDescription: "Hands a task to an assistant." })],
  handoffs: [archivist],
});
