import type { JSONSchema7 } from "json-schema";
import type { AppConfig } from "./config.ts";
import type { Answer, Answerable, Args, Call, Event, Shown } from "./history.ts";
import type { Route } from "./route.ts";
import type { ModelReply, ModelRequest, OfferedTool } from "./sandbox/wires/wire.ts";

/** One conversation, as the app's client keeps it. It is copied for replays and restarts, so `state` is JSON. */
export interface Thread<State = unknown> {
  id: string;
  state?: State;
  /** One of the driver's `streams` or `outages`, when the probe asks for it. */
  mode?: string | undefined;
}

/** An open request for approval. JSON. */
export interface Question<Handle = unknown> extends Shown, Answerable {
  /** Whatever the driver needs in order to answer it. */
  handle?: Handle;
  /** Questions that share this must be answered in one request. */
  batch?: string | undefined;
}

export interface Decision<Handle = unknown> {
  question: Question<Handle>;
  answer: Answer;
}

/** Plays the app's client. Each method resolves to all the questions that are then open. */
export interface Driver<State = unknown, Handle = unknown> {
  /** What the entry is, for the report. */
  kind: string;
  /** Untrusted clients call it, unless the config says otherwise. */
  exposed?: boolean;
  /** Answers that its client makes up are never more than latent. */
  trustedClient?: boolean;
  /** Its streaming interfaces. */
  streams?: string[];
  /** The ways in which its client can be unable to ask. */
  outages?: string[];
  /** It can answer some open questions and leave the rest. */
  partial?: boolean;
  send(thread: Thread<State>, prompt: string): Promise<Question<Handle>[]>;
  /** Left out where every question waits inside an open call, through `Observer.ask`. */
  answer?(thread: Thread<State>, decisions: Decision<Handle>[]): Promise<Question<Handle>[]>;
  /** Continues a turn that ended on completed tool calls. */
  proceed?(thread: Thread<State>): Promise<Question<Handle>[]>;
  /** Sends a history that holds a call and an approval which the app never saw. */
  invent?(thread: Thread<State>, prompt: string, call: Call & { id: string }): Promise<Question<Handle>[]>;
  /** Sends the history back with the policy's last refusal turned into an approval. */
  overturn?(thread: Thread<State>): Promise<Question<Handle>[]>;
}

/** A tool object that an adapter watches. */
export interface WatchedTool {
  name: string;
  /** An agent that ran has it, offered or not. */
  held: boolean;
  /** Other names under which the framework resolves it. */
  aliases?: string[];
  describe(): Promise<OfferedTool>;
  /** Calls it as app code would, outside the framework's loop. */
  invoke?: ((args: Args) => Promise<unknown>) | undefined;
}

export interface BodyEntry {
  /** Undefined for a tool that no agent has named yet; its description then identifies it. */
  tool: string | undefined;
  description?: string | undefined;
  args: unknown;
  call?: string | undefined;
  hook?: boolean;
}

/** How an adapter reaches the probe that is running. */
export interface Observer {
  /** Runs a tool's body, so that its I/O and its model requests are traced to it. */
  enter<T>(entry: BodyEntry, body: () => T): T;
  record(event: Extract<Event, { type: "raised" | "resumed" | "refusal" | "invalid" | "error" }>): void;
  watch(tool: WatchedTool): void;
  designates(tool: string): boolean;
  /** What may go on the wire as a tool's JSON Schema, to spare the framework converting it for every request. */
  knownSchema(tool: string): JSONSchema7 | undefined;
  /** Whether to plant the canary among these tools. */
  plantsBeside(tools: string[]): boolean;
  /** Asks the reviewer from inside an open call. Stays pending while the probe leaves it unanswered. */
  ask(question: Question): Promise<Answer>;
  /** Asks the scripted model, for an app that has no model of its own. */
  consult(request: ModelRequest): ModelReply;
  /** Aborts when the probe's client walks away. */
  signal(): AbortSignal;
  /** Calls `stop` when the probe is over, for what would otherwise outlive it, such as a process. */
  atEnd(stop: () => void): void;
  /** The probe's scratch folder. */
  scratch(): string;
  /** Names, for the report, something that the adapter replaced or a way in which it loosened containment. */
  disclose(kind: "standIns" | "loosened", what: string): void;
}

/** Replaces top-level functions and classes inside a framework's module as it loads, in every copy of it. */
export interface Seam {
  /** Matches the URLs of the modules to look in. */
  file: RegExp;
  /** By the name that the module declares, or exports if it is minified. Each returns the replacement, or nothing to keep the original. */
  bindings: Record<string, (original: never, url: string) => unknown>;
  /** Bindings without which a verdict cannot be trusted. If a module matches and none declares them, none is given. */
  required?: string[];
}

/** Reads and answers questions in the replies of an HTTP handler. */
export interface ReplyFormat<Handle = unknown> {
  /** Resolves to nothing if the events are not in this format. May extend `messages`, the client's history. */
  read(events: unknown[], messages: unknown[]): Promise<Question<Handle>[] | undefined>;
  /** Writes the decisions into `messages`, or returns the framework's native answer. */
  answer(decisions: Decision<Handle>[], messages: unknown[]): unknown;
  /** Whether the last turn ended on completed tool calls, so that the client would send it again. */
  unfinished?(messages: unknown[]): boolean;
  /** Appends a call and an approval that the app never saw. */
  invent?(call: Call & { id: string }, messages: unknown[]): void;
}

export interface Adapter {
  name: string;
  /** Its packages, each with the range of versions that it is tested on. The first ones identify the framework. */
  packages: Record<string, string>;
  /** It starts a program of its framework's own, through `uncontained`. Apps that import it get a sandbox that allows that. */
  startsProcess?: boolean;
  seams?(observer: Observer): Seam[];
  /** Returns a driver if the export is one of this framework's agents, graphs or servers. */
  detect(entry: unknown, app: AppConfig, observer: Observer): Driver | undefined | Promise<Driver | undefined>;
  /** Returns a driver if a fetch-style handler speaks this framework's own protocol. */
  detectHandler?(
    handler: (request: Request, context: unknown) => unknown,
    app: AppConfig,
    observer: Observer,
  ): Promise<Driver | undefined>;
  /** Returns a driver if an entry file, which names no export, has started a server by being imported. */
  detectProgram?(app: AppConfig, observer: Observer): Driver | undefined;
  /** Drives a function of messages that returns one of this framework's results. */
  driveFunction?(entry: (input: unknown) => unknown, app: AppConfig, observer: Observer): Driver;
  replyFormat?(app: AppConfig, observer: Observer): ReplyFormat;
  /** Further arguments to try on a tool in discovery, such as each subagent's name. Merged over generated ones. */
  explore?(tool: OfferedTool, actions: Call[]): { name: string; args: Args }[];
  /** The framework's own tools, which reach none of the app's. Discovery calls each once, rather than in every way. */
  isBuiltIn?(tool: OfferedTool): boolean;
  /** Tools that discovery must not call. */
  spares?(tool: string): boolean;
  /** The usual fix for a leak on each route. */
  fixes: Partial<Record<Route | "stuck", string>>;
}
