import { SystemMessage } from "@langchain/core/messages";
import type { StructuredTool } from "@langchain/core/tools";
import { interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { guarded, lookUp } from "../../reference-tools.ts";
import { Model } from "./model.ts";
import { delegateTo, toolFor, tools } from "./parts.ts";

function loop(role: string, held: StructuredTool[]) {
  const model = new Model().bindTools(held);
  return new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({
      messages: [await model.invoke([new SystemMessage(role), ...messages])],
    }))
    .addNode("tools", new ToolNode(held))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition)
    .addEdge("tools", "model");
}

/** A graph, and a subgraph that is given the same tools and nothing else. */
function graph(held: StructuredTool[], options: { interruptBefore?: "tools"[] } = {}): object {
  const assistant = loop("You assist another agent.", held).compile();
  return loop("You keep notes.", [...held, delegateTo(assistant)]).compile(options);
}

const asking = toolFor({
  ...guarded,
  run: async (args) => (interrupt({ tool: guarded.name, args }).approved === true ? guarded.run(args) : "Declined."),
});

export const inTool = graph([asking, toolFor(lookUp)]);
export const breakpoint = graph(tools, { interruptBefore: ["tools"] });
