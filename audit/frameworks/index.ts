import { aiSdk } from "./ai-sdk.ts";
import { claude } from "./claude.ts";
import type { Framework } from "./framework.ts";
import { langChain } from "./langchain.ts";
import { langGraph } from "./langgraph.ts";
import { mastra } from "./mastra.ts";
import { mcp } from "./mcp.ts";
import { openAiAgents } from "./openai-agents.ts";
import { runtimeGate } from "./runtime-gate.ts";

export const frameworks: Framework[] = [aiSdk, langChain, langGraph, mcp, claude, openAiAgents, mastra, runtimeGate];
