import type { Call, Flow } from "./evaluation/flow.ts";
import type { Run } from "./evaluation/run.ts";
import { isStated, stated, stringOf, textOf, type Closure, type Struct, type Value } from "./evaluation/value.ts";
import type { Rule } from "./schema.ts";
import type { Site } from "./source/module.ts";

export interface Tool {
  /** A `node` belongs to a graph and a `step` to a workflow; an agent reaches a node much as it does a tool. */
  kind: "ai" | "langchain" | "mcp" | "claude" | "openai" | "mastra" | "node" | "step";
  value: Struct;
  site: Site;
  /** The run that met its definition. */
  run: Run;
  /** The variable or key that first held it. */
  label?: string;
  /** The tool that it is a copy of. */
  base?: Tool;
  /** A gate that a library put inside it. */
  inner?: Gate;
}

export interface Fault {
  rule: Rule;
  site: Site;
  message: string;
}

export interface Gate {
  /** `unread` is a policy that exists but cannot be read from source. */
  kind: "asks" | "refuses" | "unread" | "none";
  reason: string;
  site?: Site;
  /** It asks whatever the arguments are. */
  always?: boolean;
  /** The source of the functions that decide. */
  policy?: string;
  /** It is code of the app that stands before a call of the tool, and no setting of a framework. */
  aroundCall?: boolean;
  fault?: Fault;
}

export interface Agent {
  site: Site;
  tools: { name: string; tool: Tool }[];
  /** It may hold tools that the source does not show. */
  open: boolean;
  gateFor(name: string, tool?: Tool): Gate;
  /** The names that its policy gates, where the policy is a map. */
  policyKeys?: Map<string, Site>;
  /** Names that need no definition in the source. */
  builtIn?: string[];
  faults?: Fault[];
  /** The runs that set it to work. */
  callers?: Iterable<Run>;
}

/** A call of a tool's body by the app itself. */
export interface Invocation {
  tool: Tool;
  site: Site;
  run: Run;
  flow: Flow;
  frames: readonly Closure[];
  /** What the body did. */
  calls: Call[];
}

const bodyKeys = {
  langchain: "func",
  claude: "handler",
  mcp: "handler",
  node: "handler",
  ai: "execute",
  openai: "execute",
  mastra: "execute",
  step: "execute",
};

export const bodyKeyOf = (tool: Tool): string => bodyKeys[tool.kind];
export const bodyOf = (tool: Tool): Value => stated(tool.value, bodyKeyOf(tool));

export const nameOf = (tool: Tool): string =>
  stringOf(stated(tool.value, tool.kind === "mastra" ? "id" : "name")) ??
  tool.label ??
  (tool.base ? nameOf(tool.base) : "(unnamed)");

export function descriptionOf(tool: Tool): string {
  const description = stated(tool.value, "description");
  return isStated(description) ? textOf(description) : "";
}

/** The first definition, through any copies. */
export const originalOf = (tool: Tool): Tool => (tool.base ? originalOf(tool.base) : tool);

export const noGate = (reason: string): Gate => ({ kind: "none", reason });

/** The gate that counts among several that each stand in the way. */
export function strongest(gates: Gate[], otherwise: string): Gate {
  const found = (["refuses", "asks", "unread"] as const).flatMap(
    (kind) => gates.find((gate) => gate.kind === kind) ?? [],
  );
  return found[0] ?? gates.find((gate) => gate.fault) ?? gates[0] ?? noGate(otherwise);
}
