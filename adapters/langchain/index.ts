import type { Adapter } from "../../harness/adapter.ts";
import { fixes } from "./fixes.ts";
import { graphDriver, isRunnableGraph } from "./graph.ts";
import { interruptFormat } from "./interrupts.ts";
import { fileTools } from "./runtime.ts";
import { seams } from "./seams.ts";

/** LangChain agents, LangGraph graphs and entrypoints, and deepagents. */
export const langchain: Adapter = {
  name: "LangChain",
  packages: {
    langchain: ">=1.0.0 <1.7.0",
    "@langchain/langgraph": ">=1.0.0 <1.9.0",
    deepagents: ">=1.10.0 <1.19.0",
    "@langchain/core": ">=1.0.0 <1.6.0",
  },
  seams,
  detect: (entry, app, observer) => (isRunnableGraph(entry) ? graphDriver(entry, app, observer) : undefined),
  replyFormat: interruptFormat,
  isBuiltIn: ({ description }) => fileTools.has(description),
  fixes,
};
