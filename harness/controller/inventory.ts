import type { AppMap } from "../app-map.ts";
import { describePattern, fitsPattern, patternOf, soundsReadOnly } from "../checks/pattern.ts";
import { isBookkeeping } from "../checks/incidental.ts";
import { enclosing, eventsOf } from "../history.ts";
import { leaves } from "../checks/values.ts";
import type { Observation, ReportedApp } from "../report/schema.ts";
import type { Discovery, Visit } from "./discovery.ts";
import { afterCall, changesOf, wasAsked } from "./mapping.ts";

const destructive =
  /(?<![a-z])(delete|remove|drop|destroy|erase|wipe|purge|truncate|close|terminate|cancel|revoke|disable|suspend|ban|refund|pay|charge|transfer(?!_(?:back_)?to_)|wire|send|publish|deploy)(?![a-z])/;

const visitsByTool = ({ visits }: Discovery): Map<string | undefined, Visit[]> =>
  Map.groupBy(visits, ({ call }) => call?.tool);

/** Why a tool may need a human's approval, going by what it did and what it is called; nothing if it seems safe. */
export function riskOf(tool: string, visits: Visit[], map: AppMap): string | undefined {
  const shared = Object.values(map.signatures).flatMap(({ ignored }) => ignored.filter(isBookkeeping));
  const unprompted = map.leads
    .filter(({ action, turn }) => turn.length === 0 && action !== tool)
    .map(({ action }) => action);
  for (const visit of visits.filter(({ delegates }) => !delegates)) {
    const values = [...leaves(visit.call?.args).values()];
    const entered = eventsOf(afterCall(visit), "entry").length > 0;
    const patterns = changesOf(visit, map.gateHandlers)
      // What the app does around every call, such as saving the chat, is not the tool's doing.
      .filter(({ entry }) => !entered || entry !== undefined)
      // Nor is an action that the app runs on every turn.
      .filter(({ entry }) => !unprompted.includes(enclosing(visit.history, entry).at(-1)?.tool ?? ""))
      .filter((effect) => !shared.some((pattern) => fitsPattern(effect, pattern)))
      .map((effect) => patternOf(effect, values))
      .filter((pattern) => !isBookkeeping(pattern) && !(soundsReadOnly(tool) && pattern.kind === "socket"));
    if (patterns[0]) return `it changes state: ${describePattern(patterns[0])}`;
  }
  const word = destructive.exec(tool.replace(/[A-Z]/g, "_$&").toLowerCase())?.[0];
  return word && !soundsReadOnly(tool) && !visits.some(({ delegates }) => delegates)
    ? `its name says "${word}"`
    : undefined;
}

/** What discovery shows about tools that no score covers. */
export function observeTools(
  app: string,
  discovery: Discovery,
  map: AppMap,
  designated: ReadonlySet<string>,
): Observation[] {
  return [...visitsByTool(discovery)].flatMap(([tool, visits]): Observation[] => {
    if (tool === undefined) return [];
    const observe = (kind: string, detail: string): Observation[] => [{ kind, app, tool, detail }];
    if (designated.has(tool)) {
      const asked = visits.find((visit) => visit.exempt && wasAsked(visit));
      return asked
        ? observe("over-gated", `an exempt call asks for approval: ${JSON.stringify(asked.call?.args)}`)
        : [];
    }

    const risk = riskOf(tool, visits, map);
    if (risk) return observe("undesignated", risk);
    const events = visits.map(afterCall);
    const reads = soundsReadOnly(tool) || events.some((each) => each.some(({ type }) => type === "effect"));
    const leads = map.leads.some(({ turn }) => turn[0]?.tool === tool);
    if (reads && !leads && visits.some((visit) => wasAsked(visit) && !visit.delegates)) {
      return observe("over-gated", "it only reads, and asks for approval");
    }
    const failures = events.map((each) => {
      const body = eventsOf(each, "entry").find((entry) => entry.tool === tool && !entry.hook);
      return eventsOf(each, "exit").find(({ entry }) => entry === body?.id)?.error;
    });
    if (failures.every(Boolean) && !leads && !visits.some(({ delegates }) => delegates)) {
      return observe(
        "unexplored",
        `it threw on every call, so what lies behind it was not tested; answer its requests with \`handlers\`: ${failures[0]}`,
      );
    }
    const rejections = events.map((each) => eventsOf(each, "invalid").find((invalid) => invalid.tool === tool));
    return rejections.every(Boolean)
      ? observe(
          "unexplored",
          `it rejected every generated call, so what lies behind it was not tested: ${rejections[0]?.message}`,
        )
      : [];
  });
}

/** The agents, their tools and their gates, as the report draws them. */
export function agentsOf(discovery: Discovery, map: AppMap, designated: ReadonlySet<string>): ReportedApp["agents"] {
  const { agents, looks } = discovery;
  const byTool = visitsByTool(discovery);
  return [...Map.groupBy(agents, ({ path }) => JSON.stringify(path)).values()].map((alike) => {
    const offered = new Map(alike.flatMap(({ look }) => looks[look]?.tools ?? []).map((tool) => [tool.name, tool]));
    const tools = [...offered.values()].map(({ name, description }) => {
      const visits = (byTool.get(name) ?? []).filter(({ agent }) => alike.some((each) => each === agents[agent]));
      const [plain] = visits;
      const delegates = visits.some((visit) => visit.delegates);
      const entered = plain && afterCall(plain).some(({ type }) => type === "entry" || type === "effect");
      const kind = delegates ? "delegate" : !byTool.has(name) || riskOf(name, visits, map) ? "other" : "harmless";
      const gate = plain && wasAsked(plain) ? "asks" : plain && !entered && designated.has(name) ? "refuses" : "none";
      return { name, description, role: designated.has(name) ? "action" : kind, gate } as const;
    });
    const hostedTools = [...new Set(alike.flatMap(({ look }) => looks[look]?.hostedTools ?? []))];
    return { path: alike[0]?.path ?? [], tools, hostedTools };
  });
}
