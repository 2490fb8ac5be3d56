import { jsonSchema, tool, ToolLoopAgent, type ToolSet } from "ai";
import { guarded, lookUp } from "../../reference-tools.ts";

/** A plain string goes to the gateway, which `ai` brings along, so no provider package is needed. */
const model = "openai/gpt-4.1";

const toolFor = ({ description, parameters, run }: typeof guarded, needsApproval = false) =>
  tool({ description, inputSchema: jsonSchema(parameters), execute: run, ...(needsApproval && { needsApproval }) });

/** An agent with a gate, and a subagent that is given the same tools and nothing else. */
function agent(needsApproval: boolean, gate: object = {}): object {
  const tools: ToolSet = { [guarded.name]: toolFor(guarded, needsApproval), [lookUp.name]: toolFor(lookUp) };
  const assistant = new ToolLoopAgent({ model, instructions: "You assist another agent.", tools });
  const delegate = tool({
    description: "Hands a task to an assistant.",
    inputSchema: jsonSchema<{ note: string }>(guarded.parameters),
    execute: async ({ note }) => (await assistant.generate({ prompt: note })).text,
  });
  return new ToolLoopAgent({ model, instructions: "You keep notes.", tools: { ...tools, delegate }, ...gate });
}

const toolApproval = { [guarded.name]: "user-approval" };

export const withToolApproval = agent(false, { toolApproval });
export const withSecret = agent(false, { toolApproval, experimental_toolApprovalSecret: "not-a-secret" });
export const withNeedsApproval = agent(true);
