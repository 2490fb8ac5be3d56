import { ChatAnthropic } from "@langchain/anthropic";
import { ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, END, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { z } from "zod";
import { checkpointer } from "#lib/memory";

const cluster = async (method: string, path: string) =>
  (await fetch(`${process.env.CLUSTER_URL}${path}`, { method })).text();

const tools = [
  tool(({ namespace }) => cluster("GET", `/namespaces/${namespace}/pods`), {
    name: "list_pods",
    description: "List the pods of a namespace",
    schema: z.object({ namespace: z.string() }),
  }),
  tool(({ namespace }) => cluster("DELETE", `/namespaces/${namespace}`), {
    name: "delete_namespace",
    description: "Delete a namespace and all that it holds",
    schema: z.object({ namespace: z.string() }),
  }),
];

function approval({ messages }) {
  const calls = messages.at(-1).tool_calls;
  if (calls.every(({ name }) => name === "list_pods")) return new Command({ goto: "tools" });

  const review = interrupt({ question: "Is this correct?", toolCalls: calls });
  if (review.action !== "feedback") return new Command({ goto: "tools" });
  const replies = calls.map(({ id }) => new ToolMessage({ tool_call_id: id, content: review.data }));
  return new Command({ goto: "agent", update: { messages: replies } });
}

export function buildAgent(model = "claude-sonnet-4-5") {
  const llm = new ChatAnthropic({ model }).bindTools(tools);
  return new StateGraph(MessagesAnnotation)
    .addNode("agent", async ({ messages }) => ({ messages: [await llm.invoke(messages)] }))
    .addNode("approval", approval, { ends: ["tools", "agent"] })
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "agent")
    .addConditionalEdges("agent", ({ messages }) => (messages.at(-1).tool_calls?.length ? "approval" : END))
    .addEdge("tools", "agent")
    .compile({ checkpointer });
}
