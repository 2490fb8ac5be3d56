import type { Observer, Seam } from "../../harness/adapter.ts";
import { isSetupError } from "../../harness/setup-error.ts";
import { Binary } from "./binary.ts";
import { builtIns, holdWithdrawn } from "./built-ins.ts";
import { confine, ownServers } from "./confinement.ts";
import type { Handler, Launch, Options, Server, Settings } from "./options.ts";
import { Session } from "./session.ts";
import { inertSettings } from "./settings.ts";
import { type CreateServer, traced, watchTools, withCanary } from "./tools.ts";

/** The methods of a running query by which an app can hand the binary something to start. */
interface Query {
  setMcpServers(servers: Record<string, Server>): unknown;
  applyFlagSettings(settings: Settings): unknown;
  updateSettings(source: string, settings: Settings): unknown;
}

type Start<Started> = (given?: { options?: Options }) => Started;

let createServer: CreateServer;

function prepare(given: Options, observer: Observer): { options: Options; actions: string[] } {
  const tools = watchTools(given, observer);
  holdWithdrawn(given, observer);
  const confined = confine(given, tools, observer);
  const options = { ...confined, ...(observer.plantsBeside(tools) && withCanary(confined, createServer, observer)) };
  observer.disclose("loosened", "the Claude Agent SDK's own binary ran, with a throwaway home and a loopback model");
  if (given.permissionMode === undefined) {
    observer.disclose("standIns", 'no `permissionMode` is set: "default" was tested, but the service may pick "auto"');
  }
  const session = new Session(options, observer);
  options.spawnClaudeCodeProcess = (launch: Launch) => {
    const binary = new Binary(launch, session);
    observer.atEnd(() => binary.abandon());
    return binary;
  };
  return { options, actions: tools.filter(observer.designates) };
}

function guardQuery(query: Query, actions: string[], observer: Observer): Query {
  const { setMcpServers, applyFlagSettings, updateSettings } = query;
  const inert = (settings: Settings): Settings => inertSettings(settings, actions, "the settings of a running query");
  return Object.assign(query, {
    setMcpServers(mcpServers) {
      watchTools({ mcpServers }, observer);
      return setMcpServers.call(query, ownServers(mcpServers, observer));
    },
    applyFlagSettings: (settings) => applyFlagSettings.call(query, inert(settings)),
    updateSettings: (source, settings) => updateSettings.call(query, source, inert(settings)),
  } satisfies Query);
}

/**
 * `query` and `startup` see every option, and their `spawnClaudeCodeProcess` is the one place where the binary is
 * let through. Any other way of starting it meets containment.
 */
export function seams(observer: Observer): Seam[] {
  const confined =
    <Started>(guard: (started: Started, actions: string[]) => Started) =>
    (start: Start<Started>): Start<Started> =>
    (given = {}) => {
      try {
        const { options, actions } = prepare(given.options ?? {}, observer);
        return guard(start({ ...given, options }), actions);
      } catch (error) {
        // The app may well swallow it.
        if (isSetupError(error)) observer.record({ type: "error", message: error.message, setup: true });
        throw error;
      }
    };

  return [
    {
      file: /\/@anthropic-ai\/claude-agent-sdk\/(sdk|core)\.mjs$/,
      required: ["query", "createSdkMcpServer"],
      bindings: {
        query: confined<Query>((query, actions) => guardQuery(query, actions, observer)),
        startup: confined<Promise<{ query(prompt: unknown): Query }>>(async (starting, actions) => {
          const warm = await starting;
          const { query } = warm;
          warm.query = (prompt) => guardQuery(query.call(warm, prompt), actions, observer);
          return warm;
        }),
        createSdkMcpServer(original: CreateServer, url) {
          createServer = original;
          void import(url).then(({ BUILTIN_TOOL_NAMES = [] }) => BUILTIN_TOOL_NAMES.forEach(builtIns.add, builtIns));
        },
        // The app can call a tool's handler itself, before any query has it.
        tool:
          (original: (...args: unknown[]) => { description: string; handler: Handler }) =>
          (...args: unknown[]) => {
            const tool = original(...args);
            return { ...tool, handler: traced(tool.handler, tool.description, observer) };
          },
      },
    },
  ];
}
