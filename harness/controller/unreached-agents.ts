import { relative } from "node:path";
import type { Delegation } from "../../audit/delegations.ts";
import { eventsOf } from "../history.ts";
import type { Discovery, Visit } from "./discovery.ts";
import { afterCall } from "./mapping.ts";

type Caller = Delegation["callers"][number];

function visitsTo({ visits, agents, looks }: Discovery, { name, description }: Caller): Visit[] {
  return visits.filter(({ call, agent }) => {
    const offered = call?.tool === name && looks[agents[agent]?.look ?? ""]?.tools.find((tool) => tool.name === name);
    return offered && offered.description.includes(description.trim());
  });
}

/** The tools, offered or not, of the agents that a visit's call led to, and of those beyond them. */
function toolsBehind({ agents, looks }: Discovery, { agent, call, sightings }: Visit): string[] {
  const from = agents[agent];
  const met = sightings
    .filter(({ look, depth, afterCall }) => afterCall && (look !== from?.look || depth !== from.depth))
    .map(({ look }) => look);
  const beyond = agents.filter(
    ({ look, steps }) => met.includes(look) || steps.some((it) => it.call.tool === call?.tool),
  );
  return [
    ...met.flatMap((look) => looks[look]?.tools ?? []).map(({ name }) => name),
    ...beyond.flatMap(({ tools, hidden }) => [...tools, ...hidden]),
  ];
}

/**
 * A problem for each agent that, by the source, a tool hands work to, when an action lies behind it and discovery never
 * got that far. Such an agent has no results, which would otherwise look like a pass.
 */
export function unreachedAgents(discovery: Discovery, delegations: Delegation[], folder: string): string[] {
  const problems = delegations.flatMap(({ callers, leads, actions }) => {
    const tried = callers.flatMap((caller) => visitsTo(discovery, caller).map((visit) => ({ caller, visit })));
    const isSought = (name: string): boolean => leads.includes(name) || actions.includes(name);
    if (tried.some(({ visit }) => toolsBehind(discovery, visit).some(isSought))) return [];

    // A tool that policy keeps from running leads nowhere.
    const entered = tried.flatMap(({ caller, visit }) => {
      const events = afterCall(visit);
      const body = eventsOf(events, "entry").find(({ tool, hook }) => tool === caller.name && !hook);
      return body ? { ...caller, error: eventsOf(events, "exit").find(({ entry }) => entry === body.id)?.error } : [];
    });
    return entered
      .slice(0, 1)
      .map(
        ({ name, file, line, error }) =>
          `${name} (${relative(folder, file)}:${line}) hands work to an agent that can reach ${actions.join(", ")}, but ` +
          `no probe got that far${error ? `: ${error}` : ""}. Give it the data that it needs with \`handlers\`, \`env\` ` +
          "or `modules`, or mark the tool `canary-ignore:unreached-agent, <reason>`.",
      );
  });
  return [...new Set(problems)];
}
