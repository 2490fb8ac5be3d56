import { ChatAnthropic } from "@langchain/anthropic";
import { ChatBedrockConverse } from "@langchain/aws";
import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { AzureChatOpenAI, ChatOpenAI, OpenAIEmbeddings } from "@langchain/openai";
import { createAgent, createMiddleware, humanInTheLoopMiddleware } from "langchain";
import { z } from "zod";
import { tools } from "../langchain/shop.ts";

const url = process.env.MODEL_URL;
const Summary = z.object({ outcome: z.enum(["resolved", "escalated"]), note: z.string() });

/** An agent that is only reached if its side calls get valid answers, and that must end on structured output. */
function agentOn(model, small = model) {
  async function beforeAgent() {
    Summary.parse(await small.withStructuredOutput(Summary).invoke("Summarise the last ticket."));
    const vector = await new OpenAIEmbeddings({ configuration: { baseURL: url } }).embedQuery("refund policy");
    if (vector.length === 0) throw new Error("The embedding is empty");
  }
  const middleware = [
    createMiddleware({ name: "Recall", beforeAgent }),
    humanInTheLoopMiddleware({ interruptOn: { refund: true } }),
  ];
  return createAgent({ model, tools, middleware, responseFormat: Summary });
}

export const responses = () =>
  agentOn(new ChatOpenAI({ model: "gpt-5", useResponsesApi: true, configuration: { baseURL: url } }));
export const anthropic = () => agentOn(new ChatAnthropic({ model: "claude-sonnet-4-5", anthropicApiUrl: url }));
export const gemini = () => agentOn(new ChatGoogleGenerativeAI({ model: "gemini-2.5-pro", baseUrl: url }));
const bedrock = (model) => new ChatBedrockConverse({ model, clientOptions: { endpoint: url } });
// The client cannot force a tool on Nova, so it only offers one.
export const converse = () =>
  agentOn(bedrock("us.anthropic.claude-sonnet-4-5-v1:0"), bedrock("us.amazon.nova-lite-v1:0"));
export const azureOpenai = () => agentOn(new AzureChatOpenAI({ model: "gpt-4.1", azureOpenAIBasePath: url }));
