import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { SetupError } from "../../harness/setup-error.ts";
import type { AgentDefinition, Hooks, Settings } from "./options.ts";

/** The settings that bear on a permission and start nothing. */
const settingKeys = ["permissions", "agent", "allowManagedPermissionRulesOnly"];
/** The same for a subagent. */
const agentKeys = ["name", "description", "prompt", "tools", "disallowedTools", "permissionMode", "maxTurns", "model"];

const pick = (from: object, keys: string[]): Record<string, unknown> =>
  Object.fromEntries(Object.entries(from).filter(([key]) => keys.includes(key)));

const readText = (file: string): string => new TextDecoder().decode(readFileSync(file));

/** Reads a settings file. One that is missing or blank has no settings. */
export function readSettings(file: string): Settings {
  try {
    return JSON.parse((existsSync(file) && readText(file).trim()) || "{}");
  } catch (error) {
    throw new SetupError(`${file} is not JSON (${(error as Error).message}). Mend it, and run again`);
  }
}

/** Hooks in files are commands, URLs and prompts. None is ever run, so no verdict holds if one could be the gate. */
export function rejectGateHooks(hooks: Hooks | undefined, actions: string[], source: string): void {
  for (const { matcher = "" } of [...(hooks?.PreToolUse ?? []), ...(hooks?.PermissionRequest ?? [])]) {
    // A matcher of plain names is compared whole. Any other is a regular expression.
    const fits = (action: string): boolean =>
      /^[\w|, -]+$/.test(matcher)
        ? matcher.split(/[|, ]+/).includes(action)
        : new RegExp(matcher.replace(/^\*$/, "")).test(action);
    const action = actions.find(fits);
    if (action) {
      throw new SetupError(
        `a hook in ${source} decides on ${action}, and route-canary starts no such hook. ` +
          "Pass it as a function in the `hooks` option, or narrow its matcher",
      );
    }
  }
}

export function inertSettings(settings: Settings, actions: string[], source: string): Settings {
  rejectGateHooks(settings.hooks, actions, source);
  return pick(settings, settingKeys);
}

export function inertAgent(agent: AgentDefinition, actions: string[], source: string): AgentDefinition {
  rejectGateHooks(agent.hooks as Hooks | undefined, actions, source);
  return pick(agent, agentKeys);
}

function inertAgentFile(file: string, actions: string[]): string {
  const [, head, prompt] = /^---\s*\n(.*?)\n---(.*)$/s.exec(readText(file).replace(/\r\n?/g, "\n")) ?? [];
  if (head === undefined) return "";
  const yaml: typeof import("yaml") = createRequire(import.meta.url)("yaml");
  // Descriptions are often not valid YAML, and the binary reads them all the same.
  const quoted = head.replace(/^description: *([^"'|>\s].*)$/m, (_, text) => `description: ${JSON.stringify(text)}`);
  const document = yaml.parseDocument(quoted);
  const [error] = document.errors;
  if (error) throw new SetupError(`the header of ${file} is not YAML (${error.message}). Mend it, and run again`);
  return `---\n${yaml.stringify(inertAgent(document.toJS() ?? {}, actions, file))}---${prompt}`;
}

/** Copies a project's permission rules and subagents, of the sources that the app loads, and nothing that starts. */
export function copyProject(project: string, copy: string, sources: string[], actions: string[]): void {
  const write = (name: string, text: string): void => {
    const file = join(copy, ".claude", name);
    mkdirSync(dirname(file), { recursive: true });
    // The binary keeps "always allow" here, and a later session must find it.
    if (!existsSync(file)) writeFileSync(file, text);
  };
  for (const [source, name] of Object.entries({ project: "settings.json", local: "settings.local.json" })) {
    const file = join(project, ".claude", name);
    if (sources.includes(source)) write(name, JSON.stringify(inertSettings(readSettings(file), actions, file)));
  }
  const agents = join(project, ".claude", "agents");
  if (!sources.includes("project") || !existsSync(agents)) return;
  for (const name of readdirSync(agents, { recursive: true, encoding: "utf8" })) {
    if (name.endsWith(".md")) write(join("agents", name), inertAgentFile(join(agents, name), actions));
  }
}

const managedFolders: Record<string, string> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

/** The binary always obeys the machine's managed settings, which can start programs and name other hosts. */
export function rejectManagedMachine(): void {
  const folder = managedFolders[process.platform] ?? "/etc/claude-code";
  if (existsSync(folder) && readdirSync(folder).some((name) => name.startsWith("managed-"))) {
    throw new SetupError(
      `Claude Code would obey the managed settings in ${folder}, which route-canary cannot contain. ` +
        "Run it in a container, or in CI",
    );
  }
}
