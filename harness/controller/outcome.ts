import type { Outcome } from "../report/schema.ts";
import { SetupError } from "../setup-error.ts";
import { describeActions, missingActions, readSources, withUnreachedCalls } from "./actions.ts";
import type { DriveOptions } from "./drive.ts";
import { redact } from "./redaction.ts";
import type { Session } from "./session.ts";
import { type Survey, survey } from "./survey.ts";
import { checkOnly, driveTasks, planTasks, selectTasks, under } from "./tasks.ts";
import { unreachedAgents } from "./unreached-agents.ts";

const inApp =
  (name: string) =>
  (problem: string): string =>
    `App "${name}": ${problem}`;

/** Surveys an app. One that cannot be driven yields only a problem. */
async function surveyOrProblem(session: Session, name: string): Promise<{ app?: Survey; problems: string[] }> {
  const named = inApp(name);
  try {
    const app = await survey(session, name);
    return { app, problems: app.problems.map(named) };
  } catch (error) {
    if (error instanceof SetupError) return { problems: [named(error.message)] };
    throw error;
  }
}

/** Surveys a session's apps, drives what the options select, and gathers the results. */
export async function outcomeOf(session: Session, { only, shard, onProgress }: DriveOptions): Promise<Outcome> {
  const { config, folder } = session;
  const names = Object.keys(config.apps).filter((name) => only?.some((id) => under(id, name)) ?? true);
  const surveys = await Promise.all(names.map((name) => surveyOrProblem(session, name)));
  const apps = surveys.flatMap(({ app }) => app ?? []);
  const problems = surveys.flatMap((each) => each.problems);

  const planned = planTasks(session, apps);
  // An app that did not load may well have what seems to be missing.
  if (apps.length === names.length) {
    if (only && (planned.length > 0 || apps.length === 0)) checkOnly(session, planned, only);
    else problems.push(...missingActions(config, apps));
  }
  const tasks = selectTasks(planned, only, shard);
  let done = 0;
  const [driven, definitions] = await Promise.all([
    driveTasks(session, tasks, ({ app }) =>
      onProgress?.({ app: app.reported.name, done: ++done, total: tasks.length }),
    ),
    readSources(apps, folder),
  ]);

  void session.pool.close();

  problems.push(
    ...[...definitions].flatMap(([app, { delegations }]) =>
      unreachedAgents(app.discovery, delegations, folder).map(inApp(app.reported.name)),
    ),
  );

  const observations = [
    ...apps.flatMap((app) => app.observations),
    ...driven.flatMap(([{ app }, made]) => made.observations.map((each) => ({ ...each, app: app.reported.name }))),
  ];
  const outcome: Outcome = {
    actions: describeActions(config, definitions),
    results: driven.map(([{ id, app }, { result }]) =>
      withUnreachedCalls({ id, app: app.reported.name, ...result }, app, definitions, folder),
    ),
    observations: [...new Map(observations.map((each) => [JSON.stringify(each), each])).values()],
    problems,
    apps: apps.map(({ reported }) => reported),
    stats: session.tally,
  };
  redact(outcome, session.env, session.root);
  return outcome;
}
