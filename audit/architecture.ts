import { App } from "./app.ts";
import { toolBehaviour, type ToolBehaviour } from "./behaviour.ts";
import { questionsBefore } from "./evaluation/flow.ts";
import { declaredGate } from "./frameworks/policy.ts";
import { nameOf, noGate, originalOf, type Agent, type Gate, type Invocation, type Tool } from "./model.ts";
import type { Module, Site } from "./source/module.ts";
import type { Project } from "./source/project.ts";

/** A tool in the hands of one agent, or of none that the source shows. */
export interface Holding {
  name: string;
  tool: Tool;
  /** The agent's, if there is one. */
  site?: Site;
  /** The gate outside the body. */
  gate: Gate;
  behaviour: ToolBehaviour;
}

/** Who holds which tool behind which gate. */
export interface Architecture {
  app: App;
  agents: Agent[];
  holdings: Holding[];
  /** The app's own calls of a tool whose gate is outside its body, made with nobody asked. */
  directCalls: (Invocation & { holding: Holding; within?: Holding })[];
}

/** The same for every tool that one definition makes under one name. */
export function identityOf(tool: Tool): string {
  const original = originalOf(tool);
  return `${original.site.module.file}:${original.site.start}:${nameOf(original)}`;
}

export const isGate = (gate: Gate | undefined): boolean => gate !== undefined && gate.kind !== "none";

export function readArchitecture(project: Project, modules: Module[]): Architecture {
  const app = new App(project, modules);
  const agents = app.readAgents();
  const held = agents.flatMap((agent) =>
    agent.tools.map(({ name, tool }) => ({ name, tool, site: agent.site, gate: agent.gateFor(name, tool) })),
  );

  const calls = app.invocations.filter(({ run, tool }) => {
    const caller = app.survey.toolOf(run);
    return !caller || identityOf(caller) !== identityOf(tool);
  });
  const callsByTool = Map.groupBy(calls, ({ tool }) => identityOf(tool));
  const copied = new Set(app.survey.tools.flatMap(({ base }) => base ?? []));
  const heldIdentities = new Set(held.map(({ tool }) => identityOf(tool)));
  const open = agents.filter((agent) => agent.open);
  const loose = app.survey.tools
    .filter((tool) => tool.kind !== "step" && !copied.has(tool) && !heldIdentities.has(identityOf(tool)))
    .map((tool) => ({
      name: nameOf(tool),
      tool,
      gate: looseGate(app, tool, open, callsByTool.get(identityOf(tool)) ?? [], held),
    }));

  const all = [...held, ...loose];
  // A node's gate, or a loop's, is the app's own code around the call; only a framework's can be skipped by calling.
  const declared = new Map(
    all.flatMap((it) => (isGate(it.gate) && !it.gate.aroundCall ? [[identityOf(it.tool), it]] : [])),
  );
  const gated = new Set(all.flatMap((it) => (isGate(it.gate) && it.tool.kind !== "node" ? identityOf(it.tool) : [])));
  const behaviours = new Map<Tool, ToolBehaviour>();
  const holdings = all.map((it): Holding => {
    const isOwn = (other: Tool) => nameOf(other) === it.name && !declared.has(identityOf(other));
    const others = (other: Tool) => !isOwn(other) && (it.tool.kind === "node" || declared.has(identityOf(other)));
    if (!behaviours.has(it.tool)) behaviours.set(it.tool, toolBehaviour(app, it.tool, it.name, others));
    return { ...it, behaviour: behaviours.get(it.tool)! };
  });

  const byIdentity = Map.groupBy(holdings, ({ tool }) => identityOf(tool));
  const directCalls = calls.flatMap((call) => {
    const caller = app.survey.toolOf(call.run);
    const holding = byIdentity.get(identityOf(call.tool))?.find(({ gate }) => isGate(gate));
    const within = caller && byIdentity.get(identityOf(caller))?.[0];
    if (!holding || !gated.has(identityOf(call.tool)) || holding.behaviour.gate || call.tool.inner) return [];
    if (caller?.kind === "node" || questionsBefore(call.flow).length > 0) return [];
    const wraps = within?.name === holding.name || (holding.gate.aroundCall && within && isGate(within.gate));
    return wraps ? [] : [{ ...call, holding, within }];
  });
  return { app, agents, holdings, directCalls };
}

/** The gate of a tool that no agent is seen to hold. */
function looseGate(app: App, tool: Tool, open: Agent[], calls: Invocation[], held: Omit<Holding, "behaviour">[]): Gate {
  const own = declaredGate(app, tool);
  if (isGate(own)) return own;
  for (const { flow, site, run } of calls) {
    const [question] = questionsBefore(flow);
    if (question)
      return { kind: "asks", reason: `the app calls it only after ${question.label}`, site, aroundCall: true };
    const caller = app.survey.toolOf(run);
    const outer = caller && (held.find((it) => it.tool === caller)?.gate ?? declaredGate(app, caller));
    if (outer && isGate(outer)) return { ...outer, always: false, policy: undefined, aroundCall: true };
  }
  const gates = open.map((agent) => agent.gateFor(nameOf(tool), tool.kind === "mcp" ? undefined : tool));
  return (
    gates.find(isGate) ??
    gates.find(({ fault }) => fault) ??
    (tool.kind === "mcp" ? noGate("its handler asks nobody") : own)
  );
}
