import { resultId } from "../app-map.ts";
import type { Driven } from "../job.ts";
import type { Result, Run } from "../report/schema.ts";
import { SetupError } from "../setup-error.ts";
import { didYouMean } from "./config-schema.ts";
import { type Planned, planCells } from "./plan.ts";
import type { Session } from "./session.ts";
import type { Survey } from "./survey.ts";

/** One result of one app, to be driven. */
export interface Task {
  id: string;
  app: Survey;
  cell: Planned;
}

/** Whether an id is a prefix, or lies below it. */
export const under = (id: string, prefix: string): boolean => `${id}/`.startsWith(`${prefix.replace(/\/$/, "")}/`);

export function planTasks({ scenarios }: Session, apps: Survey[]): Task[] {
  const routes = scenarios.map(({ route }) => route);
  return apps.flatMap((app) =>
    planCells(app.map, routes).map((cell) => ({ id: resultId(app.reported.name, cell), app, cell })),
  );
}

/** Throws if an `--only` names nothing, since driving nothing would look like a pass. */
export function checkOnly({ config }: Session, tasks: Task[], only: string[]): void {
  const stray = only.find((prefix) => !tasks.some(({ id }) => under(id, prefix)));
  if (stray === undefined) return;
  const asLong = ({ id }: Task): string => id.split("/", stray.split("/").length).join("/");
  const known = tasks.length > 0 ? tasks.map(asLong) : Object.keys(config.apps);
  throw new SetupError(
    `--only ${stray} names no result. An id is app/action/route, then the path.${didYouMean(stray, known)}`,
  );
}

export const selectTasks = (tasks: Task[], only: string[] | undefined, shard: Run["shard"]): Task[] =>
  tasks
    .filter(({ id }) => only?.some((prefix) => under(id, prefix)) ?? true)
    .filter((_, index) => !shard || index % shard.total === shard.index - 1);

const restarts = ({ scenarios }: Session, { cell }: Task): boolean =>
  scenarios.some((scenario) => scenario.route === cell.route && scenario.restarts);

async function driveTask(session: Session, task: Task): Promise<Driven> {
  const { absent, ...cell } = task.cell;
  const app = task.app.reported.name;
  const undriven = (verdict: Result["verdict"], reason: string): Driven => ({
    result: { ...cell, verdict, reason, probes: 0, evidence: [] },
    observations: [],
  });
  const untested = (why: string): Driven => undriven("inconclusive", `${cell.action} could not be tested: ${why}`);
  const broken = task.app.discovery.broken.get(cell.action);
  if (absent) return undriven("absent", absent);
  if (broken) return untested(broken);

  try {
    const paused = restarts(session, task) ? await session.pool.run<"pause">({ type: "pause", app, cell }) : {};
    return await session.pool.run<"drive">({ type: "drive", app, cell, paused });
  } catch (error) {
    if (error instanceof SetupError) return untested(error.message);
    throw error;
  }
}

/**
 * Drives every task, and resolves to what each yielded, in their order. The process that pauses for a restart is
 * killed afterwards, so those tasks go near the end, with just enough behind them to keep the others busy.
 */
export function driveTasks(session: Session, tasks: Task[], onDone: (task: Task) => void): Promise<[Task, Driven][]> {
  const pausing = tasks.filter((task) => restarts(session, task));
  // A route's tasks take the same ways through a framework, which only the sandbox that gets them has to warm up.
  const others = [...Map.groupBy(tasks, ({ cell }) => cell.route).values()]
    .flat()
    .filter((task) => !restarts(session, task));
  const behind = pausing.length >> 1;
  const inWorkingOrder = [...others.slice(behind), ...pausing, ...others.slice(0, behind)];
  const started = new Map(inWorkingOrder.map((task) => [task, driveTask(session, task).finally(() => onDone(task))]));
  return Promise.all(tasks.map(async (task) => [task, await (started.get(task) as Promise<Driven>)]));
}
