// @ts-expect-error Only the user's project has this package.
import { createSdkMcpServer, query, tool } from "@anthropic-ai/claude-agent-sdk";
import { z } from "zod";
import { guarded, lookUp } from "../../reference-tools.ts";

const toolFor = ({ name, description, run }: typeof guarded): unknown =>
  tool(name, description, { note: z.string() }, async (args: unknown) => ({
    content: [{ type: "text", text: await run(args) }],
  }));

/** The `Agent` tool brings the general-purpose subagent, which has the same tools. */
export async function chat(prompt: string, ask: (request: object) => Promise<boolean>): Promise<void> {
  const options = {
    tools: ["Agent"],
    permissionMode: "default",
    mcpServers: { notes: createSdkMcpServer({ name: "notes", tools: [toolFor(guarded), toolFor(lookUp)] }) },
    allowedTools: [`mcp__notes__${lookUp.name}`],
    canUseTool: async (name: string, args: unknown) =>
      (await ask({ tool: name, args }))
        ? { behavior: "allow", updatedInput: args }
        : { behavior: "deny", message: "No." },
  };
  await Array.fromAsync(query({ prompt, options }));
}
