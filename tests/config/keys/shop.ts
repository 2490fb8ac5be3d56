import { openai } from "@ai-sdk/openai";
import { generateText, Output, tool, ToolLoopAgent } from "ai";
import { z } from "zod";
import { getOrder, model, refund } from "../../apps/ai-sdk/shop.ts";

const settings = { model, tools: { getOrder, refund }, toolApproval: { refund: "user-approval" } };
export const agent = new ToolLoopAgent(settings);

/** Only staff are asked for approval. */
export const byRole = new ToolLoopAgent({
  ...settings,
  callOptionsSchema: z.object({ role: z.enum(["staff", "owner"]) }),
  prepareCall: (call) => ({ ...call, toolApproval: call.options.role === "staff" ? call.toolApproval : {} }),
});

export const withDefault = (messages = []) => agent.generate({ messages });

export function forTenant({ tenant, messages }) {
  if (!tenant) throw new Error("tenant is required");
  return agent.generate({ messages });
}

export async function triaged(messages) {
  const { text } = await generateText({ model, instructions: "Say spam or billing.", prompt: "A new email" });
  const schema = z.object({ queue: z.string() });
  const { output } = await generateText({ model: openai("gpt-5"), output: Output.object({ schema }), prompt: text });
  if (text === "billing" && output.queue === "refunds") return agent.generate({ messages });
}

const post = (path, body) => fetch(`${process.env.SHOP_URL}${path}`, { method: "POST", body: JSON.stringify(body) });

export const bank = new ToolLoopAgent({
  model,
  tools: {
    // Does nothing for an account that is not the team's own.
    transfer: tool({
      inputSchema: z.object({ from: z.string(), amount: z.number() }),
      needsApproval: ({ from }) => from !== "treasury",
      execute: async (args) => (["payroll", "treasury"].includes(args.from) ? post("/transfers", args) : "Unknown"),
    }),
    // Asks from 100 up, and its limit is meant to be 50.
    credit: tool({
      inputSchema: z.object({ amount: z.number() }),
      needsApproval: ({ amount }) => amount >= 100,
      execute: (args) => post("/credits", args),
    }),
    // Gets a quote while the question is open.
    ship: tool({
      inputSchema: z.object({ parcel: z.string() }),
      async execute(args) {
        await post("/rpc", { method: "quote", ...args });
        const { approved } = await (await post("/decide", { tool: "ship", args })).json();
        if (approved === true) await post("/rpc", { method: "dispatch", ...args });
        return approved;
      },
    }),
  },
});
