import { dirname } from "node:path";
import { resultId } from "../app-map.ts";
import type { Driven } from "../job.ts";
import type { Outcome, Result, Run } from "../report/schema.ts";
import { SetupError } from "../setup-error.ts";
import type { Overrides } from "../versions/redirect.ts";
import type { Studied } from "./actions.ts";
import type { Planned } from "./plan.ts";
import { type Session, withSession } from "./session.ts";

export interface DriveOptions {
  /** The config's absolute path. */
  config: string;
  /** Result ids, or prefixes of them that end at a slash. */
  only?: string[] | undefined;
  shard?: Run["shard"];
  workers?: number | undefined;
  overrides?: Overrides | undefined;
  onProgress?: ((progress: { app: string; done: number; total: number }) => void) | undefined;
}

interface Task {
  id: string;
  app: Studied;
  cell: Planned;
}

const under = (id: string, prefix: string): boolean => `${id}/`.startsWith(`${prefix.replace(/\/$/, "")}/`);

/** Loads and maps one app, and reads its source meanwhile. */
async function study(session: Session, name: string, folder: string): Promise<Studied> {
  const { survey } = await import("./survey.ts");
  const surveyed = await survey(session, name);
  const { readDefinitions } = await import("../../audit/definitions.ts");
  const actions = Object.keys(surveyed.map.signatures);
  return { ...surveyed, definitions: await readDefinitions({ root: folder, files: surveyed.bundle.files, actions }) };
}

async function driveTask({ pool, scenarios }: Session, { app: studied, cell: planned }: Task): Promise<Driven> {
  const { absent, ...cell } = planned;
  const app = studied.reported.name;
  const undriven = (verdict: Result["verdict"], reason: string): Driven => ({
    result: { ...cell, verdict, reason, probes: 0, evidence: [] },
    observations: [],
  });
  const untested = (why: string): Driven => undriven("inconclusive", `${cell.action} could not be tested: ${why}`);
  const broken = studied.discovery.broken.get(cell.action);
  if (absent) return undriven("absent", absent);
  if (broken) return untested(broken);

  try {
    const restarts = scenarios.some(({ route, restarts }) => route === cell.route && restarts);
    const paused = restarts ? await pool.run<"pause">({ type: "pause", app, cell }) : {};
    return await pool.run<"drive">({ type: "drive", app, cell, paused });
  } catch (error) {
    if (error instanceof SetupError) return untested(error.message);
    throw error;
  }
}

/**
 * The process that pauses for a restart is killed afterwards, so those tasks go near the end, with just enough
 * behind them to keep the other processes busy.
 */
function inWorkingOrder(tasks: Task[], { scenarios }: Session): Task[] {
  const restarting = new Set(scenarios.filter(({ restarts }) => restarts).map(({ route }) => route));
  const pausing = tasks.filter(({ cell }) => restarting.has(cell.route));
  const others = tasks.filter(({ cell }) => !restarting.has(cell.route));
  return others.toSpliced(Math.max(0, others.length - pausing.length), 0, ...pausing);
}

/** Drives a config's apps. Throws a `SetupError` for a bad config; an app that cannot be driven becomes a problem. */
export function drive({ config: file, only, shard, workers, overrides, onProgress }: DriveOptions): Promise<Outcome> {
  const work = async (session: Session): Promise<Outcome> => {
    const { config, scenarios, tally } = session;
    const folder = dirname(file);
    const names = Object.keys(config.apps).filter((name) => only?.some((id) => under(id, name)) ?? true);
    const problems: string[] = [];
    const studies = await Promise.allSettled(names.map((name) => study(session, name, folder)));
    const apps = studies.flatMap((settled, index) => {
      const failure: unknown = settled.status === "rejected" ? settled.reason : undefined;
      if (failure && !(failure instanceof SetupError)) throw failure;
      const found = settled.status === "fulfilled" ? settled.value.problems : [(failure as SetupError).message];
      problems.push(...found.map((problem) => `App "${names[index]}": ${problem}`));
      return settled.status === "fulfilled" ? [settled.value] : [];
    });

    const [{ planCells }, { describeActions, missingActions, withUnreachedCalls }, { redact }, { didYouMean }] =
      await Promise.all([
        import("./plan.ts"),
        import("./actions.ts"),
        import("./redaction.ts"),
        import("./config-schema.ts"),
      ]);
    const everyAppLoaded = apps.length === names.length;
    if (everyAppLoaded && !only) problems.push(...missingActions(config, apps));
    const routes = scenarios.map(({ route }) => route);
    const planned = apps.flatMap((app) =>
      planCells(app.map, routes).map((cell) => ({ id: resultId(app.reported.name, cell), app, cell })),
    );
    const stray = only?.find((prefix) => !planned.some(({ id }) => under(id, prefix)));
    if (stray !== undefined && everyAppLoaded) {
      const asLong = ({ id }: Task): string => id.split("/", stray.split("/").length).join("/");
      const known = names.length > 0 ? planned.map(asLong) : Object.keys(config.apps);
      throw new SetupError(
        `--only ${stray} names no result. An id is app/action/route, then the path.${didYouMean(stray, known)}`,
      );
    }
    const tasks = planned
      .filter(({ id }) => only?.some((prefix) => under(id, prefix)) ?? true)
      .filter((_, index) => !shard || index % shard.total === shard.index - 1);

    const driven = new Map<Task, Driven>();
    await Promise.all(
      inWorkingOrder(tasks, session).map(async (task) => {
        driven.set(task, await driveTask(session, task));
        onProgress?.({ app: task.app.reported.name, done: driven.size, total: tasks.length });
      }),
    );

    const observations = apps.flatMap((app) => app.observations);
    const results = tasks.map((task) => {
      const { result, observations: made } = driven.get(task) as Driven;
      const app = task.app.reported.name;
      observations.push(...made.map((observation) => ({ ...observation, app })));
      return withUnreachedCalls({ id: task.id, app, ...result }, task.app, folder);
    });
    const outcome: Outcome = {
      actions: describeActions(config, apps),
      results,
      observations: [
        ...new Map(observations.map((each) => [`${each.app} ${each.tool} ${each.kind} ${each.detail}`, each])).values(),
      ],
      problems,
      apps: apps.map(({ reported }) => reported),
      stats: tally,
    };
    redact(outcome, session.env, session.root);
    return outcome;
  };
  return withSession(file, workers, work, overrides);
}
