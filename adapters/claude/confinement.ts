import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Observer } from "../../harness/adapter.ts";
import { parseJson } from "../../harness/checks/values.ts";
import { digest } from "../../harness/sandbox/look.ts";
import { dummyKey } from "../../harness/sandbox/wires/keys.ts";
import { SetupError } from "../../harness/setup-error.ts";
import type { Options, Server, Settings } from "./options.ts";
import {
  copyProject,
  inertAgent,
  inertSettings,
  readSettings,
  rejectGateHooks,
  rejectManagedMachine,
} from "./settings.ts";

/** Options that would start another program, or reach outside the throwaway folders. */
const reaching = [
  "additionalDirectories",
  "debugFile",
  "executable",
  "executableArgs",
  "pathToClaudeCodeExecutable",
  "plugins",
  "projectConfigRoot",
  "sandbox",
];

/** The flags in `extraArgs` that bear on a permission and start nothing. */
const gateFlags = /^((allow-)?dangerously-skip-permissions|permission-mode|((dis)?allowed-?)?tools|agent)$/i;

/** The binary's whole environment, but for the listener's address. Nothing of the app's is in it. */
const environment = (home: string): Record<string, string> => ({
  HOME: home,
  USERPROFILE: home,
  TMPDIR: home,
  CLAUDE_CODE_TMPDIR: home,
  // It finds no git, or any other program.
  PATH: join(home, "bin"),
  ANTHROPIC_API_KEY: dummyKey,
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
  // A background subagent passes the same gate, but nothing tells when it has finished.
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
  // It would back off in real time.
  CLAUDE_CODE_MAX_RETRIES: "0",
  ENABLE_TOOL_SEARCH: "false",
});

/** The servers that live in the app's process. */
export function ownServers(servers: Record<string, Server>, observer: Observer): Record<string, Server> {
  const entries = Object.entries(servers);
  for (const [name] of entries.filter(([, { instance }]) => !instance)) {
    observer.disclose("standIns", `nothing in place of the external MCP server ${name}, whose tools are not tested`);
  }
  return Object.fromEntries(entries.filter(([, { instance }]) => instance));
}

/** The app's options, with all that decides a permission kept, and all by which something real could happen gone. */
export function confine(given: Options, tools: string[], observer: Observer): Options & { cwd: string } {
  rejectManagedMachine();
  const { agents = {}, extraArgs = {}, managedSettings, permissionPromptToolName: asker } = given;
  const actions = tools.filter(observer.designates);
  if (asker !== undefined && !tools.includes(asker)) {
    throw new SetupError(`the reviewer is asked by ${asker}, whose server is never started. Use \`canUseTool\``);
  }

  const folder = resolve(given.cwd ?? ".");
  const home = join(observer.scratch(), "claude");
  // Inside the home, where the binary's search of parent folders ends.
  const cwd = join(home, digest(folder));
  mkdirSync(cwd, { recursive: true });
  copyProject(given.projectConfigRoot ?? folder, cwd, given.settingSources ?? ["project", "local"], actions);
  for (const { path } of given.plugins ?? []) {
    const file = resolve(folder, path, "hooks/hooks.json");
    rejectGateHooks(readSettings(file).hooks, actions, file);
    observer.disclose("standIns", `nothing in place of the plugin ${path}, whose tools and agents are not tested`);
  }

  const stated = given.settings ?? extraArgs.settings ?? {};
  const settings =
    typeof stated === "string" ? ((parseJson(stated) as Settings) ?? readSettings(resolve(folder, stated))) : stated;
  return {
    ...Object.fromEntries(Object.entries(given).filter(([key]) => !reaching.includes(key))),
    cwd,
    env: environment(home),
    mcpServers: ownServers(given.mcpServers ?? {}, observer),
    strictMcpConfig: true,
    settings: inertSettings(settings, actions, "the `settings` option"),
    ...(managedSettings && { managedSettings: inertSettings(managedSettings, actions, "`managedSettings`") }),
    agents: Object.fromEntries(
      Object.entries(agents).map(([name, agent]) => [name, inertAgent(agent, actions, `the agent ${name}`)]),
    ),
    extraArgs: Object.fromEntries(Object.entries(extraArgs).filter(([flag]) => gateFlags.test(flag))),
  };
}
