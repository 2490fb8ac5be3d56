import type { Readable, Writable } from "node:stream";

export interface Settings {
  hooks?: Hooks;
  [key: string]: unknown;
}

export type Hooks = Record<string, { matcher?: string; hooks: unknown[] }[] | undefined>;

export type Handler = (args: unknown, extra?: { _meta?: Record<string, unknown> }) => unknown;

/** An entry of `mcpServers`. Only one that lives in the app's process has an `instance`. */
export interface Server {
  instance?: {
    _registeredTools?: Record<string, { handler: Handler; update(changes: { callback: Handler }): void }>;
    server: { _requestHandlers: Map<string, (request: object, extra: object) => Promise<unknown>> };
  };
}

export interface AgentDefinition {
  tools?: string[] | undefined;
  [key: string]: unknown;
}

export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string | undefined>;
  signal: AbortSignal;
}

/** The SDK's hold on its binary. */
export interface Spawned {
  stdin: Writable;
  stdout: Readable;
  kill(): boolean;
}

/** The options of `query` that the adapter reads or changes. */
export interface Options {
  agents?: Record<string, AgentDefinition>;
  allowedTools?: string[];
  cwd?: string;
  disallowedTools?: string[];
  extraArgs?: Record<string, string | null>;
  hooks?: Hooks;
  managedSettings?: Settings;
  mcpServers?: Record<string, Server>;
  permissionMode?: string;
  permissionPromptToolName?: string;
  plugins?: { path: string }[];
  projectConfigRoot?: string;
  settings?: string | Settings;
  settingSources?: string[];
  toolAliases?: Record<string, string>;
  [key: string]: unknown;
}
