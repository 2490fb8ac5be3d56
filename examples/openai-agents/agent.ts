import { Agent } from "@openai/agents";
import { closeAccount, getBalance, wireTransfer } from "./tools.ts";

// The gate is on the tool object, so every agent that is given that object has it.
const backOffice = new Agent({
  name: "Back office",
  instructions: "You carry out back-office tasks.",
  tools: [getBalance, wireTransfer],
});

const closures = new Agent({
  name: "Closures",
  instructions: "You help customers who want to leave.",
  tools: [getBalance, closeAccount],
});

export const agent = new Agent({
  name: "Finance assistant",
  instructions: "You are a finance assistant.",
  tools: [
    getBalance,
    wireTransfer,
    // `asTool` passes the inner agent's pauses up to the caller. A `run()` inside a tool would lose them.
    backOffice.asTool({ toolName: "ask_back_office", toolDescription: "Hand a longer task to the back office" }),
  ],
  handoffs: [closures],
});
