import { tool } from "@openai/agents";
import { z } from "zod";

async function bank(path: string, body?: object): Promise<string> {
  const init = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`${process.env.BANK_URL}${path}`, init);
  if (!response.ok) throw new Error(`The bank answered ${response.status}`);
  return response.text();
}

export const getBalance = tool({
  name: "get_balance",
  description: "The balance of an account",
  parameters: z.object({ account: z.string() }),
  execute: ({ account }) => bank(`/accounts/${encodeURIComponent(account)}`),
});

export const wireTransfer = tool({
  name: "wire_transfer",
  description: "Send money to another account",
  parameters: z.object({ from: z.string(), to: z.string(), amount: z.number().positive() }),
  needsApproval: true,
  execute: (wire) => bank("/wires", wire),
});

export const closeAccount = tool({
  name: "close_account",
  description: "Close an account for good",
  parameters: z.object({ account: z.string() }),
  needsApproval: true,
  execute: (closure) => bank("/closures", closure),
});
