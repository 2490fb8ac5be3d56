import { type Agent, type Look, type Position, samePath, type Steering, type Step } from "../app-map.ts";
import { canaryTool } from "../canary.ts";
import { leaves } from "../checks/values.ts";
import type { Expedition, Exploration } from "../job.ts";

/** A way into the app, from which further agents may be sighted. */
export interface Origin {
  path: string[];
  steps: Step[];
  steering: Steering;
  /** The positions that it leads through anyway. */
  familiar: Set<string>;
}

export interface Found {
  agent: Agent;
  familiar: Set<string>;
  /** Its tools that have not been tried at this path yet. */
  untried: string[];
}

/** The most ways into one path in which tools already tested there are tested again. */
const mostEntrances = 8;

const keyOf = ({ look, depth }: Position): string => `${look}@${depth}`;

const namesIn = (look: Look | undefined): string[] =>
  (look?.tools ?? []).map(({ name }) => name).filter((name) => name !== canaryTool.name);

/** Whether one text is the other with something inserted, as when a prompt shows the conversation's state. */
function grewFrom(a: string, b: string): boolean {
  const [short = "", long = ""] = [a, b].sort((x, y) => x.length - y.length);
  let shared = 0;
  while (shared < short.length && short[shared] === long[shared]) shared++;
  return short !== "" && long.endsWith(short.slice(shared));
}

/** The places at which the words of two looks differ, or nothing if they are not of one length. */
function differences(a: Look | undefined, b: Look | undefined): number[] | undefined {
  const [was = [], is = []] = [a, b].map((look) => [...namesIn(look), ...(look?.system.split(/\s+/) ?? [])]);
  return was.length === is.length ? [...was.keys()].filter((at) => was[at] !== is[at]) : undefined;
}

/** The agents found so far, and the rules by which a sighting is a new one. */
export class Agents {
  readonly all: Agent[] = [];
  readonly looks: Record<string, Look> = {};
  private readonly ways = new Set<string>();
  /** For each agent that takes over the conversation, rather than being called, the path at which it was first met. */
  private readonly handoffs = new Map<string, string[]>();
  private lookalikes = 0;

  /** The agents that a probe met and that its way in does not lead through anyway. */
  novel({ sightings, call }: Expedition, familiar: Set<string>): Position[] {
    const strange = sightings.filter((each) => !familiar.has(keyOf(each)));
    const uncalled = call ? strange.filter(({ afterCall }) => !afterCall) : [];
    const fresh = strange.filter(
      (each) => (each.afterCall || !call) && !uncalled.some((before) => this.differsByChance(before, each, familiar)),
    );
    return [...new Map(fresh.map(({ look, depth }) => [keyOf({ look, depth }), { look, depth }])).values()];
  }

  /**
   * Whether a call changed only words of a familiar agent that had changed before the call too, as a random id in its
   * instructions does.
   */
  private differsByChance(before: Position, after: Position, familiar: Set<string>): boolean {
    const known = this.all.filter((agent) => familiar.has(keyOf(agent)) && agent.depth === before.depth);
    return (
      before.depth === after.depth &&
      known.some(({ look }) => {
        const [noise, change] = [before, after].map((each) => differences(this.looks[look], this.looks[each.look]));
        return noise && change?.every((at) => noise.includes(at));
      })
    );
  }

  private add(position: Position, origin: Origin, expedition: Expedition): Found[] {
    const neighbours = this.all.filter(({ path }) => samePath(path, origin.path));
    const offered = namesIn(this.looks[position.look]);
    const untried = offered.filter((name) => !neighbours.some(({ tools }) => tools.includes(name)));
    const tools = neighbours.length < mostEntrances ? offered : untried;
    if (tools.length === 0) return [];

    const { path, steps, steering } = origin;
    const agent = { ...position, path, steps, steering, tools, hidden: [] };
    this.all.push(agent);
    return [{ agent, untried, familiar: new Set([...origin.familiar, ...expedition.sightings.map(keyOf)]) }];
  }

  /** Admits the agents that ask the model with no call made: the first, those after it, and those behind a router. */
  admitUncalled(origin: Origin, expedition: Expedition, name?: string): Found[] {
    return this.novel(expedition, origin.familiar).flatMap((position, index) => {
      if (this.all.some(({ look, depth }) => look === position.look && depth === position.depth)) return [];
      const label = [...(name ? [name] : []), ...(index > 0 ? [`agent ${index + 1}`] : [])];
      const path = this.all.length === 0 ? [] : [...origin.path, ...(label.length > 0 ? label : ["agent"])];
      this.handoffs.set(position.look, path);
      return this.add(position, { ...origin, path }, expedition);
    });
  }

  /** Admits the agents that the calls of one tool led to. */
  admitCalled({ agent, familiar }: Found, { expeditions, search }: Exploration): Found[] {
    const reached = expeditions.map((expedition) => this.novel(expedition, familiar));
    const [base] = reached;
    // The field whose value decides which subagent is called, if the schema lists the values.
    const field = expeditions.find(
      (_, index) => reached[index]?.[0] && reached[index][0].look !== base?.[0]?.look,
    )?.field;

    return expeditions.flatMap((expedition, index) => {
      const { call, choice } = expedition;
      if (!call) return [];
      const listed = field === undefined ? undefined : leaves(call.args).get(field)?.toString();
      const distinct = !base?.[0] || reached[index]?.[0]?.look !== base[0].look;
      const name = listed ?? (distinct ? choice : undefined);

      return (reached[index] ?? []).flatMap((position, order) => {
        const label = [call.tool, ...(name ? [name] : []), ...(order > 0 ? [`agent ${order + 1}`] : [])];
        const way = `${position.look} ${position.depth > agent.depth} ${call.tool} ${choice}`;
        if (this.ways.has(way)) return [];
        this.ways.add(way);

        const prepares = position.depth === agent.depth && (search || this.isSameAgent(agent, position));
        let path = prepares ? agent.path : [...agent.path, ...label];
        if (!prepares && position.depth <= agent.depth) {
          path = this.handoffs.get(position.look) ?? path;
          this.handoffs.set(position.look, path);
        }
        const step: Step = { look: agent.look, depth: agent.depth, call: { ...call, role: "step" }, prepares };
        return this.add(
          position,
          { path, steps: [...agent.steps, step], steering: agent.steering, familiar },
          expedition,
        );
      });
    });
  }

  /** Whether a call changed only what the same agent is offered or told. */
  private isSameAgent(before: Position, after: Position): boolean {
    const [was, is] = [this.looks[before.look], this.looks[after.look]];
    if (!was || !is) return false;
    if (was.system === is.system) return was.system !== "";
    if (namesIn(was).sort().join() !== namesIn(is).sort().join()) return false;
    // A prompt that is different on every request would otherwise make new agents without end.
    return grewFrom(was.system, is.system) || (!this.handoffs.has(after.look) && ++this.lookalikes > mostEntrances);
  }
}
