import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cli, writeApp } from "../support/canary.ts";

/** A project with these files, and the means to run the command in it and to read it afterwards. */
export function project(files, packagesFrom?) {
  const folder = dirname(writeApp(files, packagesFrom));
  return {
    folder,
    run: (...args) => cli(args, { cwd: folder, env: { ...process.env, npm_config_user_agent: "pnpm/12" } }),
    read: (name) => readFileSync(join(folder, name), "utf8"),
  };
}

/** An AI SDK agent with a tool of each kind. `closeAccount` has no gate. */
export const agent = `
import { tool, ToolLoopAgent } from "ai";
import { z } from "zod";

const call = (method, path) =>
  tool({
    description: "Calls the back office.",
    inputSchema: z.object({ id: z.string() }),
    execute: async ({ id }) => (await fetch(new URL(path + id, process.env.BANK_URL), { method })).status,
  });

export const agent = new ToolLoopAgent({
  model: "openai/gpt-5",
  tools: {
    balance: call("GET", "/balances/"),
    addNote: call("POST", "/notes/"),
    refund: call("POST", "/refunds/"),
    dropLedger: call("DELETE", "/ledgers/"),
    closeAccount: call("POST", "/closed/"),
  },
  toolApproval: { refund: "user-approval", dropLedger: "denied" },
});
`;

/** A graph whose gate takes a payload of its own, and whose tool is a stub. */
export const graph = `
import { tool } from "@langchain/core/tools";
import { interrupt } from "@langchain/langgraph";
import { createAgent } from "langchain";
import { z } from "zod";

const wire = tool(
  async (args) => (interrupt(args) === "go" ? (await fetch(process.env.BANK_URL + "/wires", { method: "POST" })).status : "no"),
  { name: "wire", description: "Wires money.", schema: z.object({ to: z.string() }) },
);
const email = tool(async () => "sent", { name: "send_email", description: "Sends one.", schema: z.object({ to: z.string() }) });

export const graph = createAgent({ model: "openai:gpt-5", tools: [wire, email] });
`;
