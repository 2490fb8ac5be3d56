/** A call that waits for approval. */
export interface Interruption {
  name?: string;
  arguments?: string;
  /** A shell call has an `action`, and a patch an `operation`, in place of arguments. */
  rawItem: { callId?: string; id?: string; action?: unknown; operation?: unknown };
}

export interface RunState {
  getInterruptions(): Interruption[];
  approve(item: Interruption): void;
  reject(item: Interruption): void;
  toString(): string;
}

/** What `run` resolves to. A streamed one is also iterable, and has `completed`. */
export interface RunResult {
  state: RunState;
  history: unknown[];
  lastAgent: object;
  interruptions: Interruption[];
  completed?: Promise<void>;
}

/** The part of `@openai/agents-core` that the adapter calls. */
export interface Sdk {
  run(agent: object, input: unknown, options: object): Promise<RunResult>;
  RunContext: new (context?: unknown) => object;
  RunState: {
    fromString(agent: object, saved: string): Promise<RunState>;
    fromStringWithContext(agent: object, saved: string, context: object): Promise<RunState>;
  };
}

const copies = new Map<string, Promise<Sdk>>();

/** The copy of the SDK that a module belongs to. Its CommonJS and ES builds are separate copies. */
export function sdkAt(moduleUrl: string): Promise<Sdk> {
  const url = moduleUrl.replace(/[^/]+(\.m?js)$/, "index$1");
  const copy = copies.get(url) ?? import(url).then((loaded) => (url.endsWith(".mjs") ? loaded : loaded.default));
  copies.set(url, copy);
  return copy;
}

/** The key under which `Agent.prototype` holds the URL of its module. */
export const home = Symbol("home");

/** The copy of the SDK that made an agent. Nothing if the value is not an agent. */
export function sdkOf(value: unknown): Promise<Sdk> | undefined {
  const url: unknown = Object(value)[home];
  return typeof url === "string" ? sdkAt(url) : undefined;
}
