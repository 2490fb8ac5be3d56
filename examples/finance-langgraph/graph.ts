import { AIMessage, SystemMessage } from "@langchain/core/messages";
import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import { END, MessagesAnnotation, Send, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { z } from "zod";
import { FolderSaver } from "../shared/folder-saver.ts";
import { stateFolder } from "../shared/state-folder.ts";
import { bankTools } from "./tools.ts";

type State = typeof MessagesAnnotation.State;

/** One task per call. Calls that share a task are all run again whenever one of them is answered. */
function dispatch({ messages }: State) {
  const calls = (messages.at(-1) as AIMessage).tool_calls ?? [];
  if (calls.length === 0) return END;
  return calls.map((call) => new Send("tools", { messages: [new AIMessage({ content: "", tool_calls: [call] })] }));
}

function toolLoop(instructions: string, tools: StructuredToolInterface[]) {
  const model = new ChatOpenAI({ model: "gpt-4.1", maxRetries: 0 }).bindTools(tools);
  const callModel = async ({ messages }: State) => ({
    messages: [await model.invoke([new SystemMessage(instructions), ...messages])],
  });
  // Only the model is retried. Retrying the tools would run one twice on one approval.
  return new StateGraph(MessagesAnnotation)
    .addNode("model", callModel, { retryPolicy: { maxAttempts: 3, logWarning: false } })
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "model")
    .addConditionalEdges("model", dispatch, ["tools", END])
    .addEdge("tools", "model");
}

// It has no checkpointer of its own, so its questions surface on the assistant's thread.
const backOffice = toolLoop("You carry out back-office tasks.", bankTools).compile();

const askBackOffice = tool(
  async ({ task }) => (await backOffice.invoke({ messages: [{ role: "user", content: task }] })).messages.at(-1)?.text,
  {
    name: "ask_back_office",
    description: "Hand a longer task to the back office",
    schema: z.object({ task: z.string() }),
  },
);

export const graph = toolLoop("You are a finance assistant.", [...bankTools, askBackOffice]).compile({
  checkpointer: new FolderSaver(stateFolder("langgraph")),
});
