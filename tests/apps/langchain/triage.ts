import { createAgent, humanInTheLoopMiddleware } from "langchain";
import { Command, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { llm, tools } from "./shop.ts";

const review = [humanInTheLoopMiddleware({ interruptOn: { refund: true } })];

async function triage({ messages }) {
  const { text } = await llm.invoke([
    { role: "system", content: "Reply with one word: urgent or routine." },
    ...messages,
  ]);
  return new Command({ goto: text.includes("urgent") ? "fast" : "careful" });
}

const graphWith = (middleware) =>
  new StateGraph(MessagesAnnotation)
    .addNode("triage", triage, { ends: ["fast", "careful"] })
    .addNode("fast", createAgent({ model: llm, systemPrompt: "Be fast.", tools, middleware }).graph)
    .addNode("careful", createAgent({ model: llm, systemPrompt: "Be careful.", tools, middleware: review }).graph)
    .addEdge(START, "triage")
    .compile();

export const urgentUngated = graphWith([]);
