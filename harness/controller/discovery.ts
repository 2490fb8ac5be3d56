import { type Agent, type Look, looksElsewhere, namesByDescription, unnamed } from "../app-map.ts";
import { eventsOf } from "../history.ts";
import type { Expedition, Exploration, Jobs } from "../job.ts";
import type { OfferedTool } from "../sandbox/wires/wire.ts";
import { Agents, type Found, type Origin } from "./agents.ts";
import type { Pool } from "./pool.ts";
import { JobFailure } from "./sandbox.ts";

/** A discovery probe, with the agent in which it was made. */
export interface Visit extends Expedition {
  /** An index into `Discovery.agents`; -1 if it led to no agent. */
  agent: number;
  /** It led to another agent. */
  delegates: boolean;
}

/** All that driving an app with every question approved has shown. */
export interface Discovery {
  agents: Agent[];
  looks: Record<string, Look>;
  visits: Visit[];
  hidden: OfferedTool[];
  /** Designated tools whose bodies an adapter watches, and whether an agent that ran holds each. */
  watched: Record<string, boolean>;
  aliases: Record<string, string[]>;
  /** Tools whose exploration could not be finished, and why. */
  broken: Map<string, string>;
  /** There were more agents than `mostAgents`. */
  cutShort: boolean;
  standIns: Set<string>;
  loosened: Set<string>;
}

export const mostAgents = 500;
/** Deeper than this, the values of the calls on the way could no longer be told apart. */
export const mostSteps = 60;

/** Learns an app by driving it, breadth first, so that each agent is met by its shortest path. */
export async function discover(app: string, pool: Pool, designated: ReadonlySet<string>): Promise<Discovery> {
  const agents = new Agents();
  const { all, looks } = agents;
  const routers = new Set<string>();
  const discovery: Discovery = {
    agents: all,
    looks,
    visits: [],
    hidden: [],
    watched: {},
    aliases: {},
    broken: new Map(),
    cutShort: false,
    standIns: new Set(),
    loosened: new Set(),
  };

  const explore = (job: Omit<Jobs["explore"]["input"], "app" | "knownLooks" | "sentLooks">): Promise<Exploration> =>
    pool.run<"explore">({
      type: "explore",
      app,
      knownLooks: looksElsewhere(all, job.agent?.path ?? []),
      sentLooks: Object.keys(looks),
      ...job,
    });

  function absorb(exploration: Exploration): void {
    for (const [key, look] of Object.entries(exploration.looks)) looks[key] ??= look;
    for (const [name, held] of Object.entries(exploration.watched)) discovery.watched[name] ||= held;
    for (const [name, aliases] of Object.entries(exploration.aliases)) {
      discovery.aliases[name] = [...new Set([...(discovery.aliases[name] ?? []), ...aliases])];
    }
    for (const each of exploration.disclosed.standIns) discovery.standIns.add(each);
    for (const each of exploration.disclosed.loosened) discovery.loosened.add(each);
  }

  function noteHidden({ hidden }: Exploration, agent: Agent | undefined): void {
    for (const tool of agent ? hidden : []) {
      if (!agent?.hidden.includes(tool.name)) agent?.hidden.push(tool.name);
      if (!discovery.hidden.some(({ name }) => name === tool.name)) discovery.hidden.push(tool);
    }
  }

  /** Makes no call, and admits the agents that ask the model anyway. */
  async function arrive(origin: Origin, name?: string): Promise<Found[]> {
    const { path, steps, steering } = origin;
    const beyond = { path, steps, steering, look: "", depth: -1, tools: [], hidden: [] };
    const exploration = await explore({ agent: steps.length > 0 ? beyond : undefined, steering });
    absorb(exploration);
    const found: Found[] = [];
    for (const expedition of exploration.expeditions) {
      found.push(...agents.admitUncalled(origin, expedition, name));
      const agent = found[0]?.agent;
      noteHidden(exploration, agent);
      discovery.visits.push({ ...expedition, agent: agent ? all.indexOf(agent) : -1, delegates: false });
      found.push(...(await steer(origin, expedition)));
    }
    return found;
  }

  /** Tries every answer to each structured request that is new, since a router may lead to other agents. */
  async function steer(origin: Origin, expedition: Expedition): Promise<Found[]> {
    const found: Found[] = [];
    for (const { key, choices } of expedition.routers) {
      if (routers.has(key)) continue;
      routers.add(key);
      for (const { name, value } of choices) {
        found.push(...(await arrive({ ...origin, steering: { ...origin.steering, [key]: name } }, value)));
      }
    }
    return found;
  }

  let frontier = await arrive({ path: [], steps: [], steering: {}, familiar: new Set() });
  while (frontier.length > 0) {
    discovery.cutShort = all.length > mostAgents || frontier.some(({ agent }) => agent.steps.length > mostSteps);
    if (discovery.cutShort) break;
    const offered = [...Object.values(looks).flatMap(({ tools }) => tools), ...discovery.hidden];
    const actions = [
      ...new Map(offered.filter(({ name }) => designated.has(name)).map((tool) => [tool.name, tool])).values(),
    ];
    const tries = frontier.flatMap((from) =>
      (looks[from.agent.look]?.tools ?? [])
        .filter(({ name }) => from.untried.includes(name))
        .map((tool) => ({ from, tool })),
    );
    const outcomes = await Promise.allSettled(
      tries.map(({ from, tool }) =>
        explore({ agent: from.agent, tool, ...(!designated.has(tool.name) && { actions }) }),
      ),
    );

    frontier = [];
    for (const [index, { from, tool }] of tries.entries()) {
      const outcome = outcomes[index];
      if (outcome?.status !== "fulfilled") {
        if (!(outcome?.reason instanceof JobFailure)) throw outcome?.reason;
        discovery.broken.set(tool.name, outcome.reason.message);
        continue;
      }
      const { agent, familiar } = from;
      absorb(outcome.value);
      noteHidden(outcome.value, agent);
      frontier.push(...agents.admitCalled(from, outcome.value));
      for (const expedition of outcome.value.expeditions) {
        const delegates = agents.novel(expedition, familiar).length > 0;
        discovery.visits.push({ ...expedition, agent: all.indexOf(agent), delegates });
        if (!expedition.call) continue;
        const step = { look: agent.look, depth: agent.depth, call: { ...expedition.call, role: "step" as const } };
        const origin = {
          path: [...agent.path, tool.name],
          steps: [...agent.steps, step],
          steering: agent.steering,
          familiar,
        };
        frontier.push(...(await steer(origin, expedition)));
      }
    }
  }

  const names = new Map([...namesByDescription(discovery)].map(([description, name]) => [unnamed(description), name]));
  for (const entry of discovery.visits.flatMap(({ history }) => eventsOf(history, "entry"))) {
    entry.tool = names.get(entry.tool) ?? entry.tool;
  }
  return discovery;
}
