import {
  addMessages,
  Command,
  END,
  entrypoint,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
} from "@langchain/langgraph";
import { START, StateGraph, task } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { callsIn, getOrder, llm, modelNode, refund, resultOf, tools } from "./shop.ts";

const loop = (act = new ToolNode(tools)) =>
  new StateGraph(MessagesAnnotation)
    .addNode("agent", modelNode)
    .addNode("tools", act)
    .addEdge(START, "agent")
    .addConditionalEdges("agent", toolsCondition)
    .addEdge("tools", "agent");

const within = (child) => new StateGraph(MessagesAnnotation).addNode("child", child).addEdge(START, "child").compile();

export const before = loop().compile({ checkpointer: new MemorySaver(), interruptBefore: ["tools"] });
export const after = loop().compile({ interruptAfter: ["tools"] });
export const nestedBefore = within(loop().compile({ interruptBefore: ["tools"] }));
export const nestedAfter = within(loop().compile({ interruptAfter: ["tools"] }));

const config = { allow_accept: true, allow_edit: true, allow_respond: true, allow_ignore: true };

/** Asks in the Agent Inbox's format. `argsFor` gives the arguments to run with, if any. */
const inboxNode = (argsFor) => async (state) => {
  const calls = callsIn(state);
  const decided = calls.map(({ name, args }) =>
    name === "refund" ? argsFor(interrupt([{ action_request: { action: name, args }, config }])[0], args) : args,
  );
  const run = (call, args) => (args ? (call.name === "refund" ? refund : getOrder).invoke(args) : "Skipped");
  return { messages: await Promise.all(calls.map(async (call, at) => resultOf(call, await run(call, decided[at])))) };
};
// These two are left for a server to compile.
export const inbox = loop(inboxNode(({ type, args }, asked) => ({ accept: asked, edit: args?.args })[type]));
export const inboxDropsEdit = loop(inboxNode(({ type }, asked) => ["accept", "edit"].includes(type) && asked));

function workflow(inTasks) {
  const think = task("think", (messages) => llm.bindTools(tools).invoke(messages));
  const execute = (call) => (call.name === "refund" ? refund : getOrder).invoke(call);
  const act = inTasks ? task("act", execute) : execute;
  return entrypoint({ name: "shop" }, async ({ messages }) => {
    for (;;) {
      const reply = await think(messages);
      if (!reply.tool_calls?.length) return reply;
      const results = [];
      for (const call of reply.tool_calls) {
        const allowed = call.name !== "refund" || interrupt({ review: call }).approved === true;
        results.push(allowed ? await act(call) : resultOf(call, "Declined"));
      }
      messages = addMessages(messages, [reply, ...results]);
    }
  });
}
export const functional = workflow(true);
// What is not in a task runs again on each resume.
export const functionalReruns = workflow(false);

function reviewed(staticEdge) {
  function review(state) {
    if (interrupt({ calls: callsIn(state) }).approved === true) return new Command({ goto: "pay" });
    return new Command({ goto: END });
  }
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("agent", modelNode)
    .addNode("review", review, { ends: ["pay", END] })
    .addNode("pay", new ToolNode(tools))
    .addEdge(START, "agent")
    .addConditionalEdges("agent", (state) => (callsIn(state).length > 0 ? "review" : END))
    .addEdge("pay", "agent");
  return (staticEdge ? graph.addEdge("review", "pay") : graph).compile();
}
// LangGraph's server calls a factory with the run's config.
export const reviewNode = async (_config) => reviewed(false);
export const reviewNodeStaticEdge = () => reviewed(true);
