import { type StructuredTool, tool } from "@langchain/core/tools";
import { guarded, lookUp } from "../../reference-tools.ts";

export const toolFor = ({ name, description, parameters, run }: typeof guarded): StructuredTool =>
  tool((args) => run(args), { name, description, schema: parameters });

export const tools = [toolFor(guarded), toolFor(lookUp)];

export const interruptOn = { [guarded.name]: true };

/** An agent or graph as another one's tool. */
export const delegateTo = (assistant: { invoke(input: { messages: string[] }): Promise<unknown> }): StructuredTool =>
  toolFor({
    name: "delegate",
    description: "Hands a task to an assistant.",
    parameters: guarded.parameters,
    run: (task) => assistant.invoke({ messages: [JSON.stringify(task)] }).then(() => "Done."),
  });
