import { createAgent, createMiddleware } from "langchain";
import { askingPay, model, yesOrNo } from "./langchain-parts.ts";
import { configOf } from "./parts.ts";

const logging = createMiddleware({ name: "Logging", wrapToolCall: (request, handler) => handler(request) });

export const app = createAgent({ model, tools: [askingPay], middleware: [logging] });

export default configOf(import.meta.filename, "approval", yesOrNo);
