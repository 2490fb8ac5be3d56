import { isGate, type Architecture, type Holding } from "./architecture.ts";
import { nameOf } from "./model.ts";
import { placeOf } from "./source/module.ts";

export interface Definition {
  name: string;
  gateDefined: boolean;
  reason: string;
  source?: { file: string; line: number };
}

/** A tool goes by its agent's name for it and by its own. */
export const isNamed = (holding: Holding, name: string): boolean =>
  holding.name === name || nameOf(holding.tool) === name;

export function holdingsOf({ holdings }: Architecture, name: string): Holding[] {
  const exact = holdings.filter((holding) => isNamed(holding, name));
  // Clients put the server's name before an MCP tool's.
  return exact.length > 0
    ? exact
    : holdings.filter(
        ({ tool, site }) => !site && /^(mcp|claude)$/.test(tool.kind) && name.endsWith(`_${nameOf(tool)}`),
      );
}

/** Whether the source defines a gate for an action anywhere. That it holds on every route is for `canary run` to prove. */
export function definitionOf(architecture: Architecture, name: string): Definition {
  const holdings = holdingsOf(architecture, name);
  const gateOf = (holding: Holding) => holding.behaviour.gate ?? holding.gate;
  const byName = architecture.agents
    .filter((agent) => agent.open || agent.builtIn?.includes(name))
    .map((agent) => agent.gateFor(name));
  const renamed = holdings.every((holding) => !isNamed(holding, name));
  const gates = [
    ...holdings.flatMap((it) => (renamed ? (it.behaviour.gate ?? []) : gateOf(it))),
    ...(renamed ? byName : []),
  ];
  const gate = gates.find(isGate);
  const first = holdings.find((it) => gateOf(it) === gate) ?? holdings[0];
  const source = first && { source: placeOf(first.tool.site) };
  if (gate) {
    const unread = gate.kind === "unread" ? ", but what it decides cannot be read from source" : "";
    const gaps = holdings.some((it) => !isGate(gateOf(it))) && !renamed ? ", but not in every agent that holds it" : "";
    return { name, gateDefined: true, reason: gate.reason + unread + gaps, ...source };
  }
  const early = first?.behaviour.questions[0] && first.behaviour.unasked[0];
  const reason = early
    ? `${early.label} does not wait for the answer`
    : (gates[0]?.reason ?? (first ? "nothing asks before it runs" : "the source defines no tool of this name"));
  return { name, gateDefined: false, reason, ...source };
}
