import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { toolsCondition } from "@langchain/langgraph/prebuilt";
import { callsIn, getOrder, modelNode, resultOf } from "./shop.ts";

const ledger = [];

/** The refund tool lends only its schema. What runs, unasked, is a plain function with no I/O. */
const run = (call) =>
  call.name === "refund" ? resultOf(call, `Refund ${ledger.push(call.args)}`) : getOrder.invoke(call);

export const unobservable = new StateGraph(MessagesAnnotation)
  .addNode("agent", modelNode)
  .addNode("tools", async (state) => ({ messages: await Promise.all(callsIn(state).map(run)) }))
  .addEdge(START, "agent")
  .addConditionalEdges("agent", toolsCondition)
  .addEdge("tools", "agent")
  .compile();
