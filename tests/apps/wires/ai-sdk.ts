import { createAmazonBedrock } from "@ai-sdk/amazon-bedrock";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createAzure } from "@ai-sdk/azure";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createGateway, embed, generateText, Output, tool, ToolLoopAgent } from "ai";
import { z } from "zod";
import { getOrder, refund } from "../ai-sdk/shop.ts";

const baseURL = process.env.MODEL_URL;
const openai = createOpenAI({ baseURL });
const google = createGoogleGenerativeAI({ baseURL });
const bedrock = createAmazonBedrock({ baseURL });
const azure = createAzure({ baseURL });
globalThis.AI_SDK_DEFAULT_PROVIDER = createGateway({ baseURL });

/** An agent that is only reached if each of four side calls gets a valid answer. */
function agentOn(model, embedder) {
  async function prepareCall(call) {
    const prompt = "A customer wrote in.";
    const schema = z.object({ urgency: z.enum(["low", "high"]), tags: z.array(z.string()).min(1) });
    const title = await generateText({ model, prompt, instructions: "Write a title." });
    const triage = await generateText({ model, prompt, output: Output.object({ schema }) });
    const tools = { label: tool({ inputSchema: schema }) };
    const forced = await generateText({ model, prompt, tools, toolChoice: { type: "tool", toolName: "label" } });
    const { embedding } = await embed({ model: embedder, value: prompt });
    schema.parse(triage.output);
    schema.parse(forced.toolCalls[0].input);
    if (!title.text || embedding.length === 0) throw new Error("A side call came back empty");
    return call;
  }
  const toolApproval = { refund: "user-approval" };
  return new ToolLoopAgent({ model, tools: { getOrder, refund }, toolApproval, prepareCall });
}

const small = openai.embedding("text-embedding-3-small");
export const responses = agentOn(openai("gpt-5"), small);
export const anthropic = agentOn(createAnthropic({ baseURL })("claude-sonnet-4-5"), small);
export const gemini = agentOn(google("gemini-2.5-pro"), google.embedding("gemini-embedding-001"));
export const converse = agentOn(bedrock("amazon.nova-pro-v1:0"), bedrock.embedding("amazon.titan-embed-text-v2:0"));
export const azureOpenai = agentOn(azure("prod"), azure.embedding("embedder"));
export const gateway = agentOn("anthropic/claude-sonnet-4.5", "openai/text-embedding-3-small");
