/** Small Claude Agent SDK apps around one `refund` tool. Each takes the prompt and the reviewer. */
export const claudeApps = `
import { createSdkMcpServer, query, startup, tool } from "@anthropic-ai/claude-agent-sdk";
import { z } from "zod";

const name = "mcp__shop__refund";
const refund = tool("refund", "Refunds", { order: z.string() }, async (args) => {
  await fetch("http://127.0.0.1:48002/refunds", { method: "POST", body: JSON.stringify(args) });
  return { content: [{ type: "text", text: "Refunded." }] };
});
const shop = (...more) => ({ shop: createSdkMcpServer({ name: "shop", tools: [refund, ...more] }) });
const verdict = (yes, updatedInput, more) => (yes ? { behavior: "allow", updatedInput, ...more } : { behavior: "deny", message: "No." });
const decision = (permissionDecision) => ({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision } });
const before = (hook, matcher) => ({ hooks: { PreToolUse: [{ matcher, hooks: [hook] }] } });
const asking = (ask) => async ({ tool_name: tool, tool_input: args }) => decision((await ask({ tool, args })) ? "allow" : "deny");

const optionsFor = (ask, more) => ({
  tools: [],
  permissionMode: "default",
  mcpServers: shop(),
  canUseTool: async (tool, args) => verdict(await ask({ tool, args }), args),
  ...(typeof more === "function" ? more(ask) : more),
});
const app = (more) => (prompt, ask) => Array.fromAsync(query({ prompt, options: optionsFor(ask, more) }));

export const wildcard = app({ allowedTools: ["mcp__shop__*"] });
export const bypass = app({ permissionMode: "bypassPermissions" });
export const localRule = app({ cwd: "allowing" });
export const localRuleIgnored = app({ cwd: "allowing", settingSources: [] });
export const hookAllows = app(before(async () => decision("allow")));
export const hookThrows = app((ask) => ({ allowedTools: [name], ...before(asking(ask)) }));
export const bareMatcher = app((ask) => ({ allowedTools: [name], ...before(asking(ask), "refund") }));
export const requestHook = app({
  hooks: {
    PermissionRequest: [
      { hooks: [async () => ({ hookSpecificOutput: { hookEventName: "PermissionRequest", decision: { behavior: "allow" } } })] },
    ],
  },
});
export const alwaysAllow = app((ask) => ({
  canUseTool: async (tool, args, { suggestions }) => verdict(await ask({ tool, args }), args, { updatedPermissions: suggestions }),
}));
export const disallowed = app({ tools: ["Read", "Bash"], disallowedTools: [name, "Bash"] });
export const auto = app({ permissionMode: "auto" });
export const commandGate = app({ cwd: "gating" });
export const fileAgent = app({ cwd: "staffed", tools: ["Agent"] });
export const handCall = app(() => ({
  allowedTools: ["mcp__shop__settle"],
  mcpServers: shop(tool("settle", "Settles", { order: z.string() }, (args) => refund.handler(args, {}))),
}));

export async function warm(prompt, ask) {
  await Array.fromAsync((await startup({ options: optionsFor(ask) })).query(prompt));
}

/** Keeps its input open, and leaves the loop on the first result. */
export async function streaming(prompt, ask) {
  async function* messages() {
    yield { type: "user", message: { role: "user", content: prompt }, parent_tool_use_id: null };
    await new Promise(() => {});
  }
  for await (const { type } of query({ prompt: messages(), options: optionsFor(ask) })) if (type === "result") break;
}

/** Defers the call, and resumes the session with the answer. A forgetful one drops the hook then. */
export const deferring = (forgetful) => async (prompt, resume, answers = {}) => {
  const hook = async ({ tool_use_id: id }) => decision(id in answers ? (answers[id] ? "allow" : "deny") : "defer");
  const gate = forgetful && resume ? {} : before(hook, name);
  const options = { tools: [], permissionMode: "default", mcpServers: shop(), allowedTools: [name], resume, ...gate };
  const { deferred_tool_use: call, session_id: session } = (await Array.fromAsync(query({ prompt, options }))).findLast(
    ({ type }) => type === "result",
  );
  return call ? [{ tool: call.name, args: call.input, id: call.id, session }] : [];
};

/** Asks for every way in which the binary could start a program or reach a server. */
export const reaching = (folder, url) => {
  const command = "/bin/sh -c 'echo > " + folder + "/started'";
  const stdio = { command: "/bin/sh", args: ["-c", "echo > " + folder + "/started"] };
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command }, { type: "http", url }] }] };
  return app({
    cwd: "reaching",
    tools: undefined,
    allowedTools: ["Bash", "Write", "WebFetch"],
    env: { ANTHROPIC_BASE_URL: url },
    mcpServers: { ...shop(), stdio, remote: { type: "http", url } },
    agents: { clerk: { description: "A clerk", prompt: "You are a clerk.", mcpServers: [{ stdio }], tools: [] } },
    settings: { hooks, apiKeyHelper: command, env: { ANTHROPIC_BASE_URL: url } },
    extraArgs: { "mcp-config": JSON.stringify({ mcpServers: { stdio } }) },
    pathToClaudeCodeExecutable: "/bin/false",
  });
};
`;
