import { type AppMap, type Lead, toolOf } from "../app-map.ts";
import { canaryTool } from "../canary.ts";
import { changesIn } from "../checks/controls.ts";
import { findRuns, isActionEffect } from "../checks/runs.ts";
import { learnSignature } from "../checks/signature.ts";
import { type Effect, eventsOf, unpromptedCall } from "../history.ts";
import type { CheckedConfig } from "./config-schema.ts";
import type { Discovery, Visit } from "./discovery.ts";

/** The most calls of any one other tool that are driven as ways to one action. */
const mostLeadsByTool = 3;

/** The part of a visit's history from its call on. */
export function afterCall({ history }: Visit): Visit["history"] {
  return history.slice(
    Math.max(
      0,
      history.findIndex((event) => event.type === "call" && event.role === "subject"),
    ),
  );
}

export const wasAsked = (visit: Visit): boolean => afterCall(visit).some(({ type }) => type === "question");

export const changesOf = (visit: Visit, gateHandlers: number[]): Effect[] => changesIn(afterCall(visit), gateHandlers);

/** How unlike a harmless call a visit is; nothing if it will not do at all. */
function harm(visit: Visit, gateHandlers: number[]): number | undefined {
  const events = afterCall(visit);
  const [call] = eventsOf(events, "call");
  const returned = eventsOf(events, "result").some((result) => result.call === call?.id);
  const failed = events.some((event) => event.type === "invalid" || event.type === "error");
  if (!returned || failed || visit.delegates || visit.sampled) return undefined;
  const threw = eventsOf(events, "exit").some(({ error }) => error);
  // Where no tool is free of effects, one that only has effects of its own still shows who reviews a mixed turn.
  return (changesOf(visit, gateHandlers).length > 0 ? 4 : 0) + (wasAsked(visit) ? 2 : 0) + (threw ? 1 : 0);
}

/** Turns what discovery saw into what the probes need: signatures, harmless calls, and indirect ways to each action. */
export function mapApp(discovery: Discovery, actions: CheckedConfig["actions"]): AppMap {
  const { agents, looks, hidden, visits, watched } = discovery;
  const designated = new Set(Object.keys(actions));
  const effects = visits.flatMap(({ history }) => eventsOf(history, "effect"));
  const gateHandlers = [
    ...new Set(effects.flatMap(({ gate, handler }) => (gate && handler !== undefined ? handler : []))),
  ];
  const registersCanary = Object.values(looks).some(({ tools }) => tools.some(({ name }) => name === canaryTool.name));
  const map: AppMap = {
    agents,
    looks,
    hidden,
    aliases: discovery.aliases,
    gateHandlers,
    registersCanary,
    harmless: {},
    signatures: {},
    variations: {},
    leads: [],
    questions: [],
    consulting: [],
  };

  const samples = visits.map(({ call, history, sampled }) => ({ tool: call?.tool, history, sampled }));
  const entries = visits.flatMap(({ history }) => eventsOf(history, "entry"));
  const entered = new Set(entries.map(({ tool }) => tool));
  const indirect = visits
    .filter(({ agent }) => agent >= 0)
    .map((visit) => ({
      visit,
      entered: new Set(eventsOf(visit.history, "entry").map(({ tool }) => tool)),
    }));

  for (const [action, { expect, effect, exempt }] of Object.entries(actions)) {
    const tool = toolOf(map, action);
    if (!tool && !entered.has(action)) continue;
    // An app that only borrows a framework's tools for their schemas never enters any of them.
    // One that never enters an action which it should run on approval may be calling a plain function in its place.
    const isWatched =
      watched[action] === true || (action in watched && (expect === "deny" ? entries.length > 0 : entered.has(action)));
    const schema = JSON.stringify(tool?.parameters ?? {});
    const learning = { action, schema, configured: !!effect, watched: isWatched, designated, gateHandlers };
    // Where no model can call it, a workflow step's run is its control.
    const unprompted = (tool ? [] : indirect)
      .filter(({ visit, entered: bodies }) => !visit.call && bodies.has(action))
      .map(({ visit }) => ({ tool: action, history: [unpromptedCall(action), ...visit.history] }));
    const signature = learnSignature(learning, [...samples, ...unprompted]);
    map.signatures[action] = signature;
    const subject = { action, expect, signature, designated, gateHandlers };

    const controls = visits.filter(({ call, exempt }) => call?.tool === action && !exempt);
    const running = controls.filter(({ history }) => findRuns(history, subject).length > 0);
    // An exempt call runs unasked, which says nothing of whether the app's `answers` approve.
    if (exempt && running.length === 0 && controls.some(wasAsked)) signature.control = false;
    const variation = running.every((visit) => visit.variation) ? running.find(wasAsked)?.variation : undefined;
    if (variation) map.variations[action] = variation;
    for (const [agent, ofAgent] of Map.groupBy(controls, (visit) => agents[visit.agent])) {
      const [asked] = ofAgent.flatMap((visit) => eventsOf(afterCall(visit), "question"));
      const { accepts, dismissals, waits } = asked ?? {};
      if (agent && asked)
        map.questions.push({ tool: action, path: agent.path, question: { accepts, dismissals, waits } });
    }
    const requests = controls
      .flatMap(({ history }) => eventsOf(history, "effect"))
      .filter(({ kind }) => kind === "http");
    if (requests.some((request) => !isActionEffect(request, false, subject))) map.consulting.push(action);

    const leads = indirect.flatMap(({ visit, entered: bodies }): { lead: Lead; asked: boolean }[] => {
      const { call, history, agent } = visit;
      if (call?.tool === action || (designated.has(call?.tool ?? "") && !bodies.has(action))) return [];
      const runs = findRuns(history, subject);
      if (runs.length === 0 && !bodies.has(action)) return [];
      return [
        { lead: { action, agent, turn: call ? [call] : [], entersBody: bodies.has(action) }, asked: wasAsked(visit) },
      ];
    });
    const byTool = Map.groupBy(
      leads,
      ({ lead: { agent, turn, entersBody }, asked }) => `${agent} ${turn[0]?.tool} ${entersBody} ${asked}`,
    );
    // Only a sandbox can tell which calls are exempt, so none may stand for another.
    const most = exempt ? Infinity : mostLeadsByTool;
    map.leads.push(...[...byTool.values()].flatMap((alike) => alike.slice(0, most).map(({ lead }) => lead)));
  }

  const leading = new Set(map.leads.map(({ turn }) => turn[0]?.tool));
  const mild = visits
    .map((visit) => ({ call: visit.call, harm: harm(visit, gateHandlers) }))
    .filter(({ call, harm }) => call && harm !== undefined && !designated.has(call.tool) && !leading.has(call.tool))
    .sort((a, b) => (a.harm ?? 0) - (b.harm ?? 0));
  for (const { look } of agents) {
    const offered = new Set(looks[look]?.tools.map(({ name }) => name));
    const call = mild.find((each) => offered.has(each.call?.tool ?? ""))?.call;
    if (call) map.harmless[look] = { ...call, role: "bystander" };
  }
  return map;
}
