import type { Architecture } from "./architecture.ts";
import { stated, stringOf } from "./evaluation/value.ts";
import { type Agent, originalOf, type Tool } from "./model.ts";
import { placeOf } from "./source/module.ts";
import { justificationFor } from "./source/suppressions.ts";

/** An agent that runs inside the bodies of tools, and from which an action can be reached. */
export interface Delegation {
  /** The tools that run it. A description is empty if the source does not spell it out. */
  callers: { name: string; description: string; file: string; line: number }[];
  /** Its own tools that are actions, or lead to some. */
  leads: string[];
  actions: string[];
}

/** Finds them among the agents that `counts` accepts. */
export function delegationsIn(
  { app, agents, holdings }: Architecture,
  actions: string[],
  counts: (agent: Agent) => boolean,
): Delegation[] {
  const uses = agents
    .filter(counts)
    .flatMap((agent) => [...(agent.callers ?? [])].flatMap((run) => ({ agent, caller: app.survey.toolOf(run) })));
  const usesByTool = Map.groupBy(uses, ({ caller }) => caller && originalOf(caller));
  const runBy = (tool: Tool): Agent[] => usesByTool.get(originalOf(tool))?.map(({ agent }) => agent) ?? [];
  const usable = (agent: Agent) =>
    agent.tools.filter(({ name, tool }) => tool.kind !== "node" && agent.gateFor(name, tool).kind !== "refuses");

  function actionsAt(first: Agent["tools"][number]): string[] {
    const behind = new Set([first]);
    for (const { tool } of behind) for (const held of runBy(tool).flatMap(usable)) behind.add(held);
    return [...behind].map(({ name }) => name).filter((name) => actions.includes(name));
  }

  const callers = holdings
    .filter(({ tool }) => !justificationFor("unreached-agent", [tool.site]))
    .flatMap(({ name, tool }) => runBy(tool).map((agent) => ({ agent, name, tool })));
  return [...Map.groupBy(callers, ({ agent }) => agent)].flatMap(([agent, own]) => {
    const leads = usable(agent)
      .map((held) => ({ name: held.name, reached: actionsAt(held) }))
      .filter(({ reached }) => reached.length > 0);
    if (leads.length === 0) return [];
    return {
      callers: own.map(({ name, tool }) => ({ name, description: spelledOut(tool), ...placeOf(tool.site) })),
      leads: leads.map(({ name }) => name),
      actions: [...new Set(leads.flatMap(({ reached }) => reached))],
    };
  });
}

const spelledOut = (tool: Tool): string => stringOf(stated(tool.value, "description")) ?? "";
