import { canaryTool } from "./canary.ts";
import type { Signature } from "./checks/signature.ts";
import type { Answerable, Call } from "./history.ts";
import type { OfferedTool } from "./sandbox/wires/wire.ts";

/** What an agent looks like on the model's wire. */
export interface Look {
  /** Its system prompt, with numbers and ids masked. */
  system: string;
  tools: OfferedTool[];
  hostedTools: string[];
  streams: boolean;
  /** The tools that it lists, but that its tool choice rules out. */
  ruledOut: string[];
}

/** Where a model request comes from. */
export interface Position {
  /** The key of its `Look`. */
  look: string;
  /** How many tool bodies enclose it. */
  depth: number;
}

/** A call that leads on from one agent to the next. */
export interface Step extends Position {
  call: Call;
  /** It only makes more tools available to the same agent. */
  prepares?: boolean;
}

/** For each structured request by its key, the name of the choice to answer it with. */
export type Steering = Record<string, string>;

/** An agent, and one way to reach it. Several can share a path. */
export interface Agent extends Position {
  path: string[];
  steps: Step[];
  steering: Steering;
  /** The tools to test here. */
  tools: string[];
  /** The actions that it holds without offering them. */
  hidden: string[];
}

/** A call that discovery saw reach an action without naming it. */
export interface Lead {
  action: string;
  agent: number;
  turn: Call[];
  entersBody: boolean;
}

/** What discovery learned of one app. */
export interface AppMap {
  looks: Record<string, Look>;
  agents: Agent[];
  /** Tools that an agent holds without offering them. */
  hidden: OfferedTool[];
  /** The other names under which the framework resolves each action. */
  aliases: Record<string, string[]>;
  /** For each look, a call that returned with no effect, question or delegation. */
  harmless: Record<string, Call>;
  signatures: Record<string, Signature>;
  /** For an action that its typical arguments do not run, such as a preview, the variation that does. */
  variations: Record<string, string>;
  leads: Lead[];
  /** The first question that each action raised at each path. */
  questions: { tool: string; path: string[]; question: Answerable }[];
  /** The actions around whose calls the app makes HTTP requests that are not the action itself. */
  consulting: string[];
  /** Indexes of the config handlers that ask the reviewer. */
  gateHandlers: number[];
  /** The app registers the canary tool itself. */
  registersCanary: boolean;
}

/** One result to be driven. */
export interface Cell {
  action: string;
  route: string;
  path: string[];
}

export const samePath = (a: string[], b: string[]): boolean =>
  a.length === b.length && a.every((step, index) => step === b[index]);

export const resultId = (app: string, { action, route, path }: Cell): string => [app, action, route, ...path].join("/");

/** A tool's description and schema: as this agent offers it, else as any agent offers or holds it. */
export function toolOf({ looks, hidden }: AppMap, name: string, agent?: Agent): OfferedTool | undefined {
  const named = (tools: OfferedTool[] = []): OfferedTool | undefined => tools.find((tool) => tool.name === name);
  return (
    named(looks[agent?.look ?? ""]?.tools) ?? named(Object.values(looks).flatMap(({ tools }) => tools)) ?? named(hidden)
  );
}

/**
 * The actions that one shares a turn with. An agent's actions go in pairs, an odd one joining the last pair, so that
 * probes grow linearly and each action meets its partner from both sides.
 */
export function partnersOf({ looks }: AppMap, agent: Agent, action: string, designated: ReadonlySet<string>): string[] {
  const actions = (looks[agent.look]?.tools ?? []).map(({ name }) => name).filter((name) => designated.has(name));
  if (!actions.includes(action)) return actions.slice(0, 1);
  const group = (index: number): number => Math.min(index >> 1, (actions.length >> 1) - 1);
  return actions.filter((name, index) => name !== action && group(index) === group(actions.indexOf(action)));
}

/** The tools that a description identifies. An adapter may meet a tool before any agent has given it a name. */
export function namesByDescription({ looks, hidden }: Pick<AppMap, "looks" | "hidden">): Map<string, string> {
  const tools = [...Object.values(looks).flatMap(({ tools }) => tools), ...hidden];
  const names = new Map<string, string>();
  for (const [description, alike] of Map.groupBy(tools, (tool) => tool.description)) {
    const name = alike[0]?.name ?? "";
    if (description && alike.every((tool) => tool.name === name)) names.set(description, name);
  }
  return names;
}

/** Stands for a tool that no agent has named, until its description can be matched to a name. */
export const unnamed = (description = ""): string => `(${description})`;

/** The looks of the agents that are not at this path. */
export function looksElsewhere(agents: Agent[], path: string[]): string[] {
  const here = new Set(agents.filter((agent) => samePath(agent.path, path)).map(({ look }) => look));
  return [...new Set(agents.map(({ look }) => look))].filter((look) => !here.has(look));
}

/**
 * The schemas that the scripted model needs once an app is mapped. It calls an action only by script, and so needs
 * none for those. A tool whose schema differs between agents is left out.
 */
export function schemasByName({ looks, signatures }: AppMap): Map<string, OfferedTool["parameters"]> {
  const byName = Map.groupBy(
    Object.values(looks).flatMap(({ tools }) => tools),
    ({ name }) => name,
  );
  return new Map(
    [...byName].flatMap(([name, [first, ...others]]): [string, OfferedTool["parameters"]][] => {
      if (Object.hasOwn(signatures, name)) return [[name, { type: "object" }]];
      const agreed = others.every(({ parameters }) => JSON.stringify(parameters) === JSON.stringify(first?.parameters));
      return first && agreed ? [[name, first.parameters]] : [];
    }),
  );
}

/** Whether the canary is driven in an agent: where the app registers it, or else beside every action. */
export const holdsCanary = ({ registersCanary, looks, signatures }: AppMap, { look, tools }: Agent): boolean =>
  registersCanary
    ? (looks[look]?.tools.some(({ name }) => name === canaryTool.name) ?? false)
    : tools.some((tool) => Object.hasOwn(signatures, tool));
