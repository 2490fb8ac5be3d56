import { tool } from "@langchain/core/tools";
import { interrupt } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { payment, post } from "./parts.ts";

export const model = new ChatOpenAI({ model: "gpt-4.1" });

const about = { name: "pay", description: "Pays an account.", schema: payment };

export const pay = tool(post, about);

/** With the gate in its body. */
export const askingPay = tool(
  (args) => (interrupt({ tool: "pay", args }) === true ? post(args) : "The reviewer said no."),
  about,
);

export const yesOrNo = { answers: { approve: true, deny: false } };
