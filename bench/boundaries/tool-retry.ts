import { createAgent, toolRetryMiddleware } from "langchain";
import { askingPay, model, yesOrNo } from "./langchain-parts.ts";
import { configOf } from "./parts.ts";

export const app = createAgent({ model, tools: [askingPay], middleware: [toolRetryMiddleware()] });

export default configOf(import.meta.filename, "approval", yesOrNo);
