import { experimental_toolCaller, generateText, type ModelMessage } from "ai";
import { balance, model, pay } from "./ai-parts.ts";
import { configOf } from "./parts.ts";

const ledger = experimental_toolCaller(balance, { type: "local", bind: () => balance });

export const app = (messages: ModelMessage[]) =>
  generateText({ model, messages, tools: { ledger, pay }, experimental_toolCallers: { pay: ["ledger"] } });

export default configOf(import.meta.filename, "deny");
