import type { AppMap } from "../app-map.ts";
import type { Bundle } from "../bundle.ts";
import { eventsOf } from "../history.ts";
import type { Observation, ReportedApp } from "../report/schema.ts";
import { SetupError } from "../setup-error.ts";
import { discover, type Discovery, mostAgents, mostSteps } from "./discovery.ts";
import { frameworksOf } from "./frameworks.ts";
import { agentsOf, observeTools } from "./inventory.ts";
import { mapApp } from "./mapping.ts";
import type { Session } from "./session.ts";

/** One app, loaded and mapped. */
export interface Survey {
  bundle: Bundle;
  discovery: Discovery;
  map: AppMap;
  reported: ReportedApp;
  observations: Observation[];
  /** What could not be explored. */
  problems: string[];
}

/** For each kind of entry whose replies may be in a format of its own, how to have them read. */
const unread: Record<string, string> = {
  handler: "Say where the open requests are with `pending`, and how they are answered with `request`.",
  function: "Point `entry` at the agent, graph or handler, or drive the function with `start` and `answer`.",
};

/** Why no agent was found, and what to add. */
function whyNoAgent({ visits: [first] }: Discovery): string {
  const error = first && eventsOf(first.history, "error")[0];
  if (error?.setup) return error.message;
  const [plain] = first?.plainPrompts ?? [];
  if (plain !== undefined) {
    return (
      `its model was never offered a tool, only asked for text (${JSON.stringify(plain.split(/\s+/, 12).join(" "))}). ` +
      `If that text decides where the app goes, add the answer as \`reply: "..."\`.${error ? ` It then failed: ${error.message}` : ""}`
    );
  }
  if (error) {
    return `it failed before it offered its model a tool: ${error.message}\nSay what it takes with \`input\`, \`options\` or \`request\`, or replace what it needs with \`modules\`.`;
  }
  const request = first && eventsOf(first.history, "effect").findLast(({ kind }) => kind === "http");
  const hint = request
    ? ` Its last request, ${request.operation} ${request.target}, is in no model format that is known.`
    : "";
  return `it never asked a model.${hint} Check \`entry\` and \`kind\`, and say what it takes with \`input\` or \`request\`.`;
}

/** Loads an app and learns it by driving it. Throws a `SetupError` if it will not load, or has no agent. */
export async function survey(session: Session, app: string): Promise<Survey> {
  const { config, pool, adapters } = session;
  const designated = new Set(Object.keys(config.actions));
  const { bundle, kind, exposed } = await session.load(app);
  const discovery = await discover(app, pool, designated);
  if (discovery.agents.length === 0) throw new SetupError(whyNoAgent(discovery));

  const map = mapApp(discovery, config.actions);
  const briefed = pool.brief({ type: "map", app, map });
  const problems = [...discovery.broken]
    .filter(([tool]) => !designated.has(tool))
    .map(([tool, why]) => `what lies behind ${tool} was not tested: ${why}. Replace what it uses with \`modules\`.`);
  const events = discovery.visits.flatMap(({ history }) => history);
  const pausesAtTop = eventsOf(events, "raised").some(({ entry }) => entry === undefined);
  if (kind in unread && pausesAtTop && eventsOf(events, "question").length === 0) {
    problems.push(`it pauses for a reviewer, but no question was found in what it returned. ${unread[kind]}`);
  }
  if (discovery.cutShort) {
    problems.push(
      `it has more than ${mostAgents} agents, or some more than ${mostSteps} calls deep; the rest were not tested.`,
    );
  }
  const reported = {
    name: app,
    entry: config.apps[app]?.entry ?? "",
    kind,
    exposed,
    frameworks: frameworksOf(bundle, adapters),
    agents: agentsOf(discovery, map, designated),
    standIns: [...bundle.standIns, ...discovery.standIns],
    loosened: [
      ...(config.allow?.addons ? ["native addons may load, and what they do is not contained"] : []),
      ...discovery.loosened,
    ],
  };
  const observations = observeTools(app, discovery, map, designated);
  await briefed;
  return { bundle, discovery, map, reported, problems, observations };
}
