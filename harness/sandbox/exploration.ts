import type { Call } from "../history.ts";
import type { Exploration, Jobs } from "../job.ts";
import { approve } from "../scenario.ts";
import type { App } from "./app.ts";
import { attempts, isSearch } from "./attempts.ts";
import { disclosed } from "./observer.ts";
import { rehearse } from "./rehearsal.ts";

/** Keeps the values of the calls that lead to an agent apart from those of the probes in it. */
const firstSerial = 20;

/** Calls one tool in every way, approves every question, and reports what that led to. */
export async function explore(app: App, job: Jobs["explore"]["input"]): Promise<Exploration> {
  const { agent, tool, actions = [] } = job;
  const route = { steps: [], ...agent, steering: job.steering ?? agent?.steering ?? {} };
  const knownLooks = new Set(job.knownLooks);
  const unoffered = [...app.designated].filter((action) => !agent?.tools.includes(action));
  const spared = tool && app.adapters.some(({ spares }) => spares?.(tool.name));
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

  for (const attempt of tried) {
    const { args, ...about } = attempt ?? {};
    const call: Call | undefined = tool && args && { tool: tool.name, args, role: "subject" };
    const { probe, model } = await rehearse({ app, route, knownLooks }, async (chat) => {
      await chat.send(call ? [call] : []);
      await chat.review(approve);
    });
    const { sightings, plainPrompts, sideCalls, looks } = model;
    const routers = [...sideCalls.routers.values()];
    found.expeditions.push({ ...about, call, history: probe.history, sightings, plainPrompts, routers });

    for (const [key, look] of Object.entries(looks)) if (!knownLooks.has(key)) found.looks[key] ??= look;
    const here = agent ?? sightings[0];
    const listed = [...(looks[here?.look ?? ""]?.tools ?? []), ...found.hidden].map(({ name }) => name);
    for (const [name, holders] of probe.tools) {
      const held = here && holders.get(here.depth);
      if (held && !listed.includes(name)) found.hidden.push(await held.describe());
      found.watched[name] ||= [...holders.values()].some((each) => each.held);
      if (held?.aliases) found.aliases[name] = held.aliases;
    }
  }
  const told = { standIns: [...disclosed.standIns], loosened: [...disclosed.loosened] };
  disclosed.standIns.clear();
  disclosed.loosened.clear();
  return { ...found, disclosed: told };
}
