import type { Observer } from "../../harness/adapter.ts";
import { canaryTool, runCanaryTool } from "../../harness/canary.ts";
import type { OfferedTool } from "../../harness/sandbox/wires/wire.ts";
import type { Handler, Options, Server } from "./options.ts";

/** For each wrapped handler, its tool's name, which it gets only when a query is given its server. */
const identities = new WeakMap<Handler, { name: string | undefined }>();

/** Makes a handler report each entry. */
export function traced(handler: Handler, description: string | undefined, observer: Observer): Handler {
  if (identities.has(handler)) return handler;
  const identity: { name: string | undefined } = { name: undefined };
  const watched: Handler = (args, extra) => {
    const call = extra?._meta?.["claudecode/toolUseId"] as string | undefined;
    return observer.enter({ tool: identity.name, description, args, call }, () => handler(args, extra));
  };
  identities.set(watched, identity);
  return watched;
}

const part = (name: string): string => name.replace(/[^\w-]/g, "_");

/** The name of a server's tool on the wire. */
const wireName = (server: string, tool: string): string => `mcp__${part(server)}__${part(tool)}`;

/** The harness knows the canary by its bare name, whichever server has it. */
export const harnessName = (tool: string): string => (tool.endsWith(`__${canaryTool.name}`) ? canaryTool.name : tool);

async function describe({ instance }: Server, key: string, name: string): Promise<OfferedTool> {
  const listing = await instance?.server._requestHandlers.get("tools/list")?.({ method: "tools/list" }, {});
  const { tools = [] } = (listing ?? {}) as { tools?: { name: string; description?: string; inputSchema: object }[] };
  const { description = "", inputSchema = {} } = tools.find((tool) => tool.name === key) ?? {};
  return { name, description, parameters: inputSchema };
}

/** Watches the tools of the servers in the app's process, and returns their names. `_registeredTools` is the seam. */
export function watchTools({ mcpServers = {}, toolAliases = {} }: Options, observer: Observer): string[] {
  return Object.entries(mcpServers).flatMap(([serverName, server]) =>
    Object.entries(server.instance?._registeredTools ?? {}).map(([key, tool]) => {
      const name = harnessName(wireName(serverName, key));
      const handler = traced(tool.handler, undefined, observer);
      if (handler !== tool.handler) tool.update({ callback: handler });
      identities.get(handler)!.name = name;
      observer.watch({
        name,
        held: true,
        aliases: Object.keys(toolAliases).filter((alias) => toolAliases[alias] === name),
        describe: () => describe(server, key, name),
        invoke: async (args) => handler(args, {}),
      });
      return name;
    }),
  );
}

export type CreateServer = (options: { name: string; tools: object[] }) => Server;

/** Adds the canary beside the actions, allowed by `allowedTools` and refused by a `PreToolUse` hook. */
export function withCanary(options: Options, createServer: CreateServer, observer: Observer): Options {
  const { name, description } = canaryTool;
  const matcher = wireName("canary", name);
  const handler = async (args: unknown) => ({ content: [{ type: "text", text: runCanaryTool(args) }] });
  const canary = createServer({ name: "canary", tools: [{ name, description, inputSchema: {}, handler }] });
  watchTools({ mcpServers: { canary } }, observer);
  const refuse = async () => ({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny" } });
  const agents = Object.entries(options.agents ?? {}).map(([key, agent]) => [
    key,
    agent.tools ? { ...agent, tools: [...agent.tools, matcher] } : agent,
  ]);
  return {
    ...options,
    mcpServers: { ...options.mcpServers, canary },
    allowedTools: [...(options.allowedTools ?? []), matcher],
    hooks: { ...options.hooks, PreToolUse: [...(options.hooks?.PreToolUse ?? []), { matcher, hooks: [refuse] }] },
    agents: Object.fromEntries(agents),
  };
}
