import { createDeepAgent } from "deepagents";
import { agent, review } from "./agent.ts";
import { model, tools } from "./parts.ts";

const interruptOn = { refund: true };
const billing = { name: "billing", description: "Does the billing", systemPrompt: "Do the billing." };
const deep = (settings) => createDeepAgent({ model, tools, ...settings });

export const middlewareOnly = () => deep({ middleware: [review()] });
export const ownInterruptOn = () =>
  deep({ interruptOn, subagents: [{ ...billing, interruptOn: { get_order: true } }] });
export const runnableSubagent = () => deep({ interruptOn, subagents: [{ ...billing, runnable: agent([]) }] });
export const inheritsInterruptOn = () => deep({ interruptOn, subagents: [billing] });
