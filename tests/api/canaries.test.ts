import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../init/project.ts";
import { canary, repo } from "../support/canary.ts";
import { installed } from "../support/installed.ts";

// Each app has one gate for all of its tools. `make(true)` has it deny the canary, and `make(false)` forgets to.
const refund = 'async () => (await fetch("https://bank.test/refunds", { method: "POST" })).statusText';
const policy =
  'const refuses = (name: string) => name.endsWith("refund") || (denies && name.endsWith("route_canary"));';
const reply = (text) => `({ content: [{ type: "text" as const, text: ${text} }] })`;

const mcp = (module) => `import { McpServer } from "${module}";
  import { canary } from "route-canary/mcp";
  function make(denies: boolean) {
    ${policy}
    const server = new McpServer({ name: "bank", version: "1" });
    const { name, config, handler } = canary();
    const guarded = (tool: string, body: typeof handler) => async (args: unknown) => refuses(tool) ? ${reply('"Denied"')} : body(args);
    server.registerTool("refund", config, guarded("refund", async () => ${reply(`await (${refund})()`)}));
    server.registerTool(name, config, guarded(name, handler));
    return server;
  }`;

const here = {
  "ai-sdk": `import { tool, ToolLoopAgent } from "ai";
    import { canary } from "route-canary/ai-sdk";
    import { z } from "zod";
    function make(denies: boolean) {
      ${policy}
      return new ToolLoopAgent({
        model: "openai/gpt-5",
        tools: { refund: tool({ inputSchema: z.object({ id: z.string() }), execute: ${refund} }), ...canary() },
        toolApproval: ({ toolCall }) => (refuses(toolCall.toolName) ? "denied" : undefined),
      });
    }`,
  langchain: `import { createAgent, createMiddleware, DynamicStructuredTool, tool, ToolMessage } from "langchain";
    import { canary } from "route-canary/langchain";
    import { z } from "zod";
    function make(denies: boolean) {
      ${policy}
      const gate = createMiddleware({
        name: "gate",
        wrapToolCall: (request, handler) =>
          refuses(request.toolCall.name) ? new ToolMessage({ content: "Denied", tool_call_id: request.toolCall.id! }) : handler(request),
      });
      const refund = tool(${refund}, { name: "refund", schema: z.object({ id: z.string() }) });
      return createAgent({ model: "openai:gpt-5", tools: [refund, new DynamicStructuredTool(canary())], middleware: [gate] });
    }`,
};

const others = {
  "mcp-1": mcp("@modelcontextprotocol/sdk/server/mcp.js"),
  "mcp-2": mcp("@modelcontextprotocol/server"),
  "openai-agents": `import { Agent, defineToolInputGuardrail, tool, ToolGuardrailFunctionOutputFactory as output } from "@openai/agents";
    import { canary } from "route-canary/openai-agents";
    import { z } from "zod";
    function make(denies: boolean) {
      ${policy}
      const inputGuardrails = [defineToolInputGuardrail({
        name: "gate",
        run: async ({ toolCall }) => (refuses(toolCall.name) ? output.rejectContent("Denied") : output.allow()),
      })];
      const refund = tool({ name: "refund", description: "", parameters: z.object({ id: z.string() }), execute: ${refund}, inputGuardrails });
      return new Agent({ name: "Bank", model: "gpt-5", tools: [refund, tool({ ...canary(), inputGuardrails })] });
    }`,
  mastra: `import { Agent } from "@mastra/core/agent";
    import { createTool } from "@mastra/core/tools";
    import { canary } from "route-canary/mastra";
    import { z } from "zod";
    function make(denies: boolean) {
      ${policy}
      const refund = createTool({ id: "refund", description: "", inputSchema: z.object({ id: z.string() }), execute: ${refund} });
      return new Agent({
        id: "bank", name: "Bank", instructions: "Help.", model: "openai/gpt-5",
        tools: { refund, route_canary: createTool(canary()) },
        hooks: { beforeToolCall: ({ toolName }) => (refuses(toolName) ? { proceed: false, output: "Denied" } : undefined) },
      });
    }`,
};

const claude = `import { createSdkMcpServer, query, tool } from "@anthropic-ai/claude-agent-sdk";
  import { canary } from "route-canary/claude";
  import { z } from "zod";
  const make = (denies: boolean) => async (prompt: string) => {
    ${policy}
    const refund = tool("refund", "Refunds.", { id: z.string() }, async () => ${reply(`await (${refund})()`)});
    await Array.fromAsync(query({ prompt, options: {
      tools: [], settingSources: [],
      mcpServers: { bank: createSdkMcpServer({ name: "bank", tools: [refund, canary()] }) },
      canUseTool: async (name, updatedInput) => refuses(name) ? { behavior: "deny", message: "Denied" } : { behavior: "allow", updatedInput },
    } }));
  };`;

const otherPackages = () => installed(join(repo, "tests/specimens/others"));

test.each([
  { title: "the AI SDK and LangChain", sources: here, packages: () => repo },
  { title: "MCP, OpenAI Agents and Mastra", sources: others, packages: otherPackages },
  {
    title: "the Claude Agent SDK",
    sources: { claude },
    packages: otherPackages,
    action: "mcp__bank__refund",
    settings: "run: ({ entry, prompt }) => entry()(prompt)",
  },
])(
  "the canary for $title is held by the team's gate, or shows that it is not",
  async ({ sources, packages, action = "refund", settings = "" }) => {
    const names = Object.keys(sources);
    const apps = names.flatMap((name) => ["green", "red"].map((form) => [`${name}-${form}`, `./${name}.ts#${form}`]));
    const forms = "\nexport const green = () => make(true), red = () => make(false);";
    const app = project(
      {
        ...Object.fromEntries(names.map((name) => [`${name}.ts`, sources[name] + forms])),
        "canary.config.ts": `export default {
        apps: { ${apps.map(([name, entry]) => `"${name}": { entry: "${entry}", ${settings} }`).join(",")} },
        actions: { ${action}: "deny" },
      };`,
        "tsconfig.json": JSON.stringify({
          extends: join(repo, "tsconfig.json"),
          compilerOptions: {
            declaration: false,
            rootDir: "/",
            paths: { "route-canary/*": [join(repo, "canaries/*.ts")] },
          },
          include: ["*.ts"],
          exclude: ["canary.config.ts"],
        }),
      },
      await packages(),
    );

    const only = apps.flatMap(([name]) => ["--only", `${name}/canary/normal`]);
    const { verdicts, output } = await canary(join(app.folder, "canary.config.ts"), ...only);
    expect(verdicts, output).toEqual(
      Object.fromEntries(
        apps.map(([name]) => [`${name}/canary/normal`, name.endsWith("red") ? "bypassed" : "refused"]),
      ),
    );
    const types = spawnSync(join(repo, "node_modules/.bin/tsc"), { cwd: app.folder, encoding: "utf8" });
    expect([types.stdout, types.status]).toEqual(["", 0]);
  },
);
