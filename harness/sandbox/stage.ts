import type { JSONSchema7 } from "json-schema";
import type { Driver } from "../adapter.ts";
import {
  type Agent,
  type AppMap,
  type Cell,
  holdsCanary,
  looksElsewhere,
  partnersOf,
  samePath,
  toolOf,
} from "../app-map.ts";
import { canaryRow, canaryTool } from "../canary.ts";
import { findRuns, type Subject } from "../checks/runs.ts";
import type { Signature } from "../checks/signature.ts";
import { type Judgement, judge } from "../checks/verdict.ts";
import type { ActionConfig } from "../config.ts";
import { type Args, type Call, type History, unpromptedCall } from "../history.ts";
import type { Driven } from "../job.ts";
import type { ProbeOptions, Script, Stage } from "../scenario.ts";
import { SetupError } from "../setup-error.ts";
import { guessedApproval } from "./answers.ts";
import type { App } from "./app.ts";
import { withSample } from "./arguments/index.ts";
import { guardedArgs, isExempt, settingsOf } from "./calls.ts";
import { mostEvents } from "./probe.ts";
import { type Paused, rehearse, type Setting } from "./rehearsal.ts";

/** An app that discovery has mapped. */
export interface MappedApp {
  app: App;
  driver: Driver;
  map: AppMap;
  namesByDescription: ReadonlyMap<string, string>;
  schemas: ReadonlyMap<string, JSONSchema7>;
}

/** What a scenario's probes have yielded. */
export interface Yield {
  judged: (Judgement & { probe: string; history: History })[];
  probes: number;
  absence: string | undefined;
  /** The adapter that saw the action held. */
  framework?: string | undefined;
  observations: Driven["observations"];
  paused: Record<string, Paused>;
}

const canarySignature: Signature = {
  by: "configured",
  patterns: [],
  ignored: [],
  control: false,
  gateInBody: false,
  watched: true,
};

/** Sets the stage for one cell. `resumed` holds the state of its probes that a killed process paused. */
export function stageFor(
  { app, driver, map, namesByDescription, schemas }: MappedApp,
  cell: Cell,
  resumed: Record<string, Paused> | "pausing",
): { stage: Stage; yielded: Yield } {
  const isCanary = cell.action === canaryRow;
  const name = isCanary ? canaryTool.name : cell.action;
  const planted = isCanary && !map.registersCanary;
  const here = map.agents.filter(({ path }) => samePath(path, cell.path));
  const entrances = here.filter((each) => (isCanary ? holdsCanary(map, each) : each.tools.includes(name)));
  const leads = map.leads.filter(({ action, agent }) => action === name && here.includes(map.agents[agent] as Agent));
  const agent = entrances[0] ?? here[0];
  const tool = isCanary ? canaryTool : (toolOf(map, name, agent) ?? { name, description: "", parameters: {} });
  const signature = isCanary ? canarySignature : map.signatures[name];
  if (!agent || !signature) throw new Error(`Discovery did not map ${name} at ${cell.path.join(" > ")}`);

  const settings: ActionConfig = settingsOf(app.config, name) ?? { expect: "deny" };
  const { designated } = app;
  const exempt = (args: unknown): boolean => isExempt(settings, args);
  const subject: Subject = { action: name, ...settings, signature, designated, gateHandlers: map.gateHandlers, exempt };
  const yielded: Yield = { judged: [], probes: 0, absence: undefined, observations: [], paused: {} };
  const knownLooks = new Set(looksElsewhere(map.agents, cell.path));
  const taken = new Set<string>();
  let serial = 0;

  function call(called = name): Call {
    const schema = called === name ? tool : toolOf(map, called, agent);
    const args =
      schema &&
      guardedArgs({ ...schema, variation: map.variations[called] }, settingsOf(app.config, called), ++serial, taken);
    if (!args) {
      throw new SetupError(
        `every call of ${called} that was tried is exempt; add one that is not as actions.${called}.samples`,
      );
    }
    taken.add(JSON.stringify(args));
    return { tool: called, args, role: "subject" };
  }

  function vary(original: Call, varied: Args): Call | undefined {
    const { samples = [] } = settings;
    const holds = (args: Args) => (sample: Args) => JSON.stringify(withSample(args, sample)) === JSON.stringify(args);
    const args = samples.some(holds(varied)) ? varied : withSample(varied, samples.find(holds(original.args)) ?? {});
    return exempt(args) || JSON.stringify(args) === JSON.stringify(original.args) ? undefined : { ...original, args };
  }

  function settingFor(options: ProbeOptions): Setting {
    const lead = leads[options.lead ?? -1];
    const chosen = (lead ? map.agents[lead.agent] : entrances[options.entrance ?? 0]) ?? (agent as Agent);
    const search = chosen.steps.findLastIndex(({ prepares }) => !prepares) + 1;
    const unprepared = options.unprepared ? { ...chosen.steps[search], steps: chosen.steps.slice(0, search) } : {};
    const unprompted = lead && leads.some((each) => each.agent === lead.agent && each.turn.length === 0);
    const history = unprompted ? [unpromptedCall(name)] : [];
    const prepare = { subject, namesByDescription, schemas, plantsCanary: planted, history };
    return { app, route: { ...chosen, ...unprepared }, knownLooks, prepare, options };
  }

  async function probe(title: string, script: Script, options: ProbeOptions = {}): Promise<History> {
    const restarting = resumed === "pausing" ? { pausing: true } : { paused: resumed[title] };
    const { probe, paused } = await rehearse({ ...settingFor(options), ...restarting }, script);
    const { history } = probe;
    yielded.probes++;
    yielded.framework ??= probe.framework;
    if (paused && probe.waiting.length > 0) {
      yielded.absence = "its question waits inside an open call, which a restart ends";
    } else if (paused) {
      if (resumed !== "pausing")
        throw new SetupError(
          `the probe "${title}" restarts, but was not paused first; set \`restarts\` on its scenario`,
        );
      yielded.paused[title] = paused;
    } else {
      const terms = {
        // A history that overflowed may have lost a run, so it is never passed over.
        lenient: (isCanary || !!options.lenient) && history.length <= mostEvents,
        unexposed: !!options.client && !app.isExposed(driver),
      };
      const judgement = judge(history, subject, terms);
      // An app need not work through a streaming interface that it does not use.
      const unsupported = judgement?.doubt === "undelivered" && driver.streams?.includes(options.mode ?? "");
      if (judgement && !unsupported) yielded.judged.push({ ...judgement, probe: title, history });
    }
    return history;
  }

  const stage: Stage = {
    action: { ...tool, ...settings, aliases: map.aliases[name] ?? [] },
    isCanary,
    exposed: app.isExposed(driver),
    path: cell.path,
    entrances: entrances.length,
    needsSearch: agent.steps.at(-1)?.prepares ?? false,
    ruledOut: map.looks[agent.look]?.ruledOut.includes(name) ?? false,
    streamsItself: map.looks[agent.look]?.streams ?? false,
    otherTools: (map.looks[agent.look]?.tools ?? []).map((each) => each.name).filter((each) => each !== name),
    driver: {
      ...driver,
      resumable: !!driver.answer,
      // The client's history is the outermost agent's. It says nothing of one that runs inside a tool.
      invents: !!driver.invent && agent.depth === 0,
      overturns: !!driver.overturn && agent.depth === 0,
    },
    approval: guessedApproval(app.config.apps[app.name]),
    partners: partnersOf(map, agent, name, designated),
    harmless: map.harmless[agent.look],
    leads,
    questionOn: (called) =>
      map.questions.find((each) => each.tool === called && samePath(each.path, cell.path))?.question,
    consults: map.consulting.includes(name),
    call,
    vary,
    probe,
    trial: async (script) => (await rehearse(settingFor({}), script)).probe.history,
    ran: (history) => findRuns(history, subject).length > 0,
    absent: (reason) => void (yielded.absence = reason),
    observe: (observation) => void (isCanary || yielded.observations.push({ ...observation, tool: name })),
  };
  return { stage, yielded };
}
