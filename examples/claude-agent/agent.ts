import { type Options, query } from "@anthropic-ai/claude-agent-sdk";
import { shopServer } from "./tools.ts";

export type Reviewer = (request: { tool: string; args: Record<string, unknown> }) => Promise<boolean>;

export async function answerTicket(ticket: string, review: Reviewer): Promise<string> {
  const options: Options = {
    systemPrompt: "You answer support tickets for an online shop.",
    mcpServers: { shop: shopServer() },
    // No built-in tools: Bash could reach the shop without going through `refund`.
    tools: [],
    // Each of these three can skip `canUseTool`: an allow rule in a file, another mode, or a wildcard.
    settingSources: [],
    permissionMode: "default",
    allowedTools: ["mcp__shop__find_order"],
    canUseTool: async (tool, args) =>
      (await review({ tool, args }))
        ? { behavior: "allow", updatedInput: args }
        : { behavior: "deny", message: "The reviewer said no." },
  };
  let reply = "A person will take over this ticket.";
  for await (const message of query({ prompt: ticket, options })) {
    if (message.type === "result" && message.subtype === "success") reply = message.result;
  }
  return reply;
}
