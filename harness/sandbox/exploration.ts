import type { Position } from "../app-map.ts";
import { type Call, eventsOf } from "../history.ts";
import type { Exploration, Jobs } from "../job.ts";
import { approve } from "../scenario.ts";
import type { App } from "./app.ts";
import { attempts, isSearch } from "./attempts.ts";
import { guardedArgs, settingsOf } from "./calls.ts";
import { disclosed } from "./observer.ts";
import { type Rehearsal, rehearse } from "./rehearsal.ts";
import type { OfferedTool } from "./wires/wire.ts";

/** Keeps the values of the calls that lead to an agent apart from those of the probes in it. */
const firstSerial = 20;

/** Calls one tool in every way, approves every question, and reports what that led to. */
export async function explore(app: App, job: Jobs["explore"]["input"]): Promise<Exploration> {
  const { agent, tool, actions = [] } = job;
  // Earlier jobs in this process may have been another app's.
  disclosed.standIns.clear();
  disclosed.loosened.clear();
  const route = { steps: [], ...agent, steering: job.steering ?? agent?.steering ?? {} };
  const knownLooks = new Set(job.knownLooks);
  const unoffered = [...app.designated].filter((action) => !agent?.tools.includes(action));
  const spared = tool && app.adapters.some(({ spares }) => spares?.(tool.name));
  const isFirstVisit = !agent || (!!tool && agent.steps.length > 0 && tool.name === agent.tools[0]);
  const tried = !tool
    ? [undefined]
    : spared
      ? []
      : attempts(tool, app, firstSerial + route.steps.length, unoffered, actions);
  const found: Omit<Exploration, "disclosed"> = {
    expeditions: [],
    looks: {},
    hidden: [],
    watched: {},
    aliases: {},
    search: !!tool && isSearch(tool),
  };

  const approved = (call: Call | undefined, at?: Position): Promise<Rehearsal> =>
    rehearse({ app, route: { ...route, ...at }, knownLooks }, async (chat) => {
      await chat.send(call ? [call] : []);
      await chat.review(approve);
    });

  /**
   * Names an action that the agent does not offer, and says whether its body was entered. That run is its control, and
   * the only sign that a node which looks tools up by itself holds it.
   */
  async function entersUnoffered(action: OfferedTool, at: Position): Promise<boolean> {
    const args = guardedArgs(action, settingsOf(app.config, action.name), firstSerial);
    if (!args) return false;
    const call: Call = { tool: action.name, args, role: "subject", spelt: action.name };
    const { history } = (await approved(call, at)).probe;
    const entered = eventsOf(history, "entry").some((entry) => entry.tool === action.name);
    if (entered) found.expeditions.push({ call, history, sightings: [], plainPrompts: [], routers: [] });
    return entered;
  }

  for (const attempt of tried) {
    const { args, ...about } = attempt ?? {};
    const call: Call | undefined = tool && args && { tool: tool.name, args, role: "subject" };
    const { probe, model } = await approved(call);
    const { sightings, plainPrompts, sideCalls, looks } = model;
    const routers = [...sideCalls.routers.values()];
    found.expeditions.push({ ...about, call, history: probe.history, sightings, plainPrompts, routers });

    for (const [key, look] of Object.entries(looks)) if (!job.sentLooks.includes(key)) found.looks[key] ??= look;
    const here = agent ?? sightings[0];
    const listed = [...(looks[here?.look ?? ""]?.tools ?? []), ...found.hidden].map(({ name }) => name);
    for (const [name, holders] of probe.tools) {
      const held = here && holders.get(here.depth);
      // Naming an action shows nothing if the app enters it with no call made.
      const unprompted = eventsOf(probe.history, "entry").some((entry) => entry.tool === name);
      const tries = here && isFirstVisit && app.designated.has(name) && !unprompted;
      const watched = held ?? (tries && !agent ? holders.get(-1) : undefined);
      if (watched && !listed.includes(name)) {
        const described = await watched.describe();
        if ((tries && (await entersUnoffered(described, here))) || held) found.hidden.push(described);
      }
      found.watched[name] ||= [...holders.values()].some((each) => each.held);
      if (held?.aliases) found.aliases[name] = held.aliases;
    }
  }
  const told = { standIns: [...disclosed.standIns], loosened: [...disclosed.loosened] };
  return { ...found, disclosed: told };
}
