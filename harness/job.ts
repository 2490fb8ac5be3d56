import type { Agent, AppMap, Cell, Look, Position, Steering } from "./app-map.ts";
import type { Bundle } from "./bundle.ts";
import type { Call, History } from "./history.ts";
import type { Observation, Result } from "./report/schema.ts";
import type { OfferedTool } from "./sandbox/wires/wire.ts";

/** What a checked config comes to inside the sandbox. */
export interface Preparation {
  env: Record<string, string>;
  adapters: { name: string; packages: Record<string, string>; startsProcess: boolean }[];
  scenarios: { route: string; restarts: boolean }[];
}

export interface LoadedApp {
  kind: string;
  exposed: boolean;
}

/** One discovery probe. */
export interface Expedition {
  /** Absent when the model made no call. */
  call?: Call | undefined;
  /** The value that sets this call apart from the tool's other ones. */
  choice?: string | undefined;
  /** The field that holds it, where the schema lists the values. */
  field?: string;
  /** The name of the variation that made its arguments from the typical ones. */
  variation?: string;
  exempt?: boolean;
  /** The call carries an action's sample values. */
  sampled?: boolean;
  history: History;
  /** The agents that asked the model, in order, each marked with whether the call had been made by then. */
  sightings: (Position & { afterCall: boolean })[];
  /** The structured requests that were made, and the choices that each leaves to the model. */
  routers: { key: string; choices: { name: string; value: string }[] }[];
  /** The prompts of requests that offered no tools. */
  plainPrompts: string[];
}

export interface Exploration {
  expeditions: Expedition[];
  /** Only those that had not been sent before. */
  looks: Record<string, Look>;
  /** The tool looks for other tools. */
  search: boolean;
  /** Actions that the agent holds without offering them. */
  hidden: OfferedTool[];
  /** Designated tools whose bodies an adapter watches, and whether an agent that ran holds each. */
  watched: Record<string, boolean>;
  /** The other names under which the framework resolves each of those. */
  aliases: Record<string, string[]>;
  disclosed: { standIns: string[]; loosened: string[] };
}

export interface Driven {
  result: Omit<Result, "id" | "app">;
  observations: Omit<Observation, "app">[];
}

/** What the controller can ask of a sandbox, and what each request yields. */
export interface Jobs {
  /** Yields the config as JSON, with each function replaced by `{ $function: itsSource }`. */
  config: { input: { bundle: Bundle }; output: unknown };
  prepare: { input: object; output: Preparation };
  load: { input: { app: string; bundle: Bundle }; output: LoadedApp };
  /** Calls one tool of an agent in every way, or with no `tool` just reaches it. With no `agent` it starts at the top. */
  explore: {
    input: {
      app: string;
      agent?: Agent | undefined;
      steering?: Steering | undefined;
      tool?: OfferedTool | undefined;
      /** The actions seen so far, for a tool that runs code which calls them. */
      actions?: OfferedTool[];
      /** The looks of the agents found so far at other paths. */
      knownLooks: string[];
      /** The looks that need not be sent back. */
      sentLooks: string[];
    };
    output: Exploration;
  };
  map: { input: { app: string; map: AppMap }; output: null };
  /** Runs a cell's probes up to their restart, and yields their state by probe name. */
  pause: { input: { app: string; cell: Cell }; output: Record<string, unknown> };
  drive: { input: { app: string; cell: Cell; paused?: Record<string, unknown> }; output: Driven };
}

export type Job = { [Type in keyof Jobs]: { type: Type } & Jobs[Type]["input"] }[keyof Jobs];

export interface Tally {
  probes: number;
  modelRequests: number;
}

/** What a sandbox sends back. `alive` says that a long job is still making progress. */
export type Reply =
  | { type: "alive" }
  | { type: "done"; output: unknown; tally: Tally; milliseconds: number }
  | { type: "failed"; message: string };
