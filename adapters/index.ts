import type { Adapter } from "../harness/adapter.ts";
import { aiSdk } from "./ai-sdk/index.ts";
import { claude } from "./claude/index.ts";
import { langchain } from "./langchain/index.ts";
import { mastra } from "./mastra/index.ts";
import { mcp } from "./mcp/index.ts";
import { openaiAgents } from "./openai-agents/index.ts";

/** Tried in order. None of them imports its framework: each works on the copy that the app loads. */
export const adapters: Adapter[] = [langchain, aiSdk, openaiAgents, mastra, claude, mcp];
