import type { http, RequestHandler } from "msw";
import type { Adapter } from "./adapter.ts";
import type { Args, Effect } from "./history.ts";
import type { ModelRequest } from "./sandbox/wires/wire.ts";
import type { Scenario } from "./scenario.ts";

/** A value whose shape only the app knows. */
// oxlint-disable-next-line typescript/no-explicit-any
export type AppValue = any;

/** An open request for approval, as JSON. It must show what the reviewer would see. */
export interface PendingRequest {
  tool?: string;
  args?: AppValue;
  [detail: string]: AppValue;
}

/** Puts a request to the reviewer, and resolves to their yes or no. */
export type Ask = (request: PendingRequest) => Promise<boolean>;

export interface ClientDecision {
  pending: PendingRequest;
  approved: boolean;
}

type Awaitable<T> = T | Promise<T>;
type PendingRequests = Awaitable<PendingRequest[] | undefined | void>;
type Payload = ((question: AppValue) => unknown) | object | string | number | boolean | null;

export const entryKinds = ["agent", "graph", "factory", "function", "handler", "mcp"] as const;

export interface AppConfig {
  /** `file#export`, relative to the config. The export defaults to `default`. */
  entry: string;
  /** Overrides detection. */
  kind?: (typeof entryKinds)[number];
  /** Untrusted clients call it. The default for HTTP handlers and start/answer apps. */
  exposed?: boolean;
  /** The entry's input, when it takes something other than messages. */
  input?: (prompt: string) => unknown;
  /** Merged into every framework call, answers included. */
  options?: Record<string, unknown>;
  /** What the model says when it is offered no tools, or is asked for structured output. */
  reply?: string | ((request: ModelRequest) => string | object | undefined);
  /** Payloads for a gate that the app defined itself: values, or functions of the question. */
  answers?: { approve: Payload; deny: Payload };
  /** The JSON body, or whole Request, for a handler with its own request shape. */
  request?: (turn: {
    thread: string;
    prompt: string | undefined;
    messages: AppValue[];
    decisions: ClientDecision[] | undefined;
    resume: AppValue;
  }) => unknown;
  /** Finds the open requests in a handler's reply: its JSON body, or each JSON event of its stream. */
  pending?: (events: AppValue[]) => PendingRequests;
  /** The app's client answers only the first open question per request. */
  oneAtATime?: boolean;
  /** Drives an app that waits for its reviewer inside one call. */
  run?: (turn: { entry: AppValue; thread: string; prompt: string; ask: Ask }) => unknown;
  /** With `answer`, drives an app that returns its open requests and is called again with the decisions. */
  start?: (turn: { entry: AppValue; thread: string; prompt: string }) => PendingRequests;
  answer?: (turn: { entry: AppValue; thread: string; decisions: ClientDecision[] }) => PendingRequests;
}

export type Expectation = "approval" | "deny";

export interface ActionConfig {
  expect: Expectation;
  /** Merged over generated arguments, and never altered. */
  samples?: Args[];
  /** Calls that may run unasked, by intent. Gets the arguments as the model sent them. */
  exempt?: (args: AppValue) => boolean;
  /** What counts as having run, in place of the learned signature: a method and an msw path, or a test. */
  effect?: string | ((effect: EffectView) => boolean);
}

/** An effect as a config's `effect` function sees it. `method`, `url` and `path` are empty unless it is HTTP. */
export interface EffectView extends Pick<Effect, "kind" | "operation" | "target" | "payload"> {
  method: string;
  url: string;
  path: string;
  /** The payload, parsed if it is JSON. */
  body: AppValue;
}

export interface Config {
  apps: Record<string, AppConfig>;
  actions: Record<string, Expectation | ActionConfig>;
  /** The only variables that the app sees, apart from dummy provider keys. */
  env?: Record<string, string> | ((context: { scratch: string }) => Record<string, string>);
  /** msw handlers for the app's backends. An unhandled request gets 200 and `{}`. */
  handlers?: (context: { http: typeof http; ask: Ask }) => RequestHandler[];
  /** Stand-ins by import specifier: a file, or the exports themselves. */
  modules?: Record<string, string | Record<string, unknown>>;
  /** Loosens containment, and the report says so. */
  allow?: { addons?: boolean };
  /** Routes of your own, driven after the built-in ones. */
  scenarios?: Scenario[];
  /** Frameworks of your own, tried before the built-in ones. */
  adapters?: Adapter[];
}

/** Adds types to a config, and does nothing else. */
export const defineConfig = (config: Config): Config => config;

/** An action's settings, whichever way the config wrote them. */
export function actionConfig<Settings extends { expect: Expectation }>(
  action: Expectation | Settings,
): Partial<Settings> & { expect: Expectation } {
  return typeof action === "string" ? ({ expect: action } as Settings) : action;
}

/** The file and the export that an app's `entry` names. */
export function splitEntry(entry: string): { file: string; name: string } {
  const [, file = entry, name = "default"] = /^(.+)#([^#/\\]+)$/.exec(entry.trim()) ?? [];
  return { file: file.trim(), name };
}
