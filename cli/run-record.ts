import { dirname, relative, resolve } from "node:path";
import { ownVersion } from "../harness/installation.ts";
import { assemble } from "../harness/report/assembly.ts";
import { currentCommit, digest, findLockfile, pathFrom, repositoryRoot } from "../harness/report/repository.ts";
import type { Baseline, Outcome, Report, ReportedAction, Run } from "../harness/report/schema.ts";
import { reportFiles } from "../reports/file-names.ts";
import { shellWord } from "../reports/syntax/shell.ts";

interface Request extends Pick<Run, "only" | "shard"> {
  /** Absolute. */
  config: string;
  out?: string;
  strict?: boolean;
  baseline?: string | false;
}

/** The command as this user types it. `npx canary` could fetch a stranger's package, so npx gets the full name. */
function command({ config, strict, baseline }: Request): string {
  const manager = /^(pnpm|yarn)\//.exec(process.env.npm_config_user_agent ?? "")?.[1];
  const file = relative(process.cwd(), config);
  return [
    manager ? `${manager} canary` : "npx route-canary",
    file !== "canary.config.ts" && `--config ${shellWord(file.startsWith("..") ? config : file)}`,
    baseline === false ? "--no-baseline" : baseline && `--baseline ${shellWord(baseline)}`,
    strict && "--strict",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Reads what a review needs from the repository, and returns the function that makes an outcome into a report. */
export async function startRecord(
  request: Request,
  started: Date,
  baseline?: { file: string; content: Baseline },
): Promise<(outcome: Outcome) => Report> {
  const { config, out, only, shard, strict = false } = request;
  const root = await repositoryRoot(dirname(config));
  const lockfile = findLockfile(dirname(config));
  const version = ownVersion();
  const run = {
    version,
    node: process.versions.node,
    startedAt: started.toISOString(),
    commit: await currentCommit(root, out === undefined ? [] : reportFiles.map((name) => resolve(out, name))),
    config: digest(root, config),
    lockfile: lockfile === undefined ? undefined : digest(root, lockfile),
    command: command(request),
    strict,
    only,
    shard,
  };
  const baselineFile = baseline && { ...digest(root, baseline.file), content: baseline.content };
  const placed = <T extends Pick<ReportedAction, "source">>(item: T): T =>
    item.source ? { ...item, source: { ...item.source, file: pathFrom(root, item.source.file) } } : item;
  return (outcome) => {
    const actions = outcome.actions.map((action) => ({ ...placed(action), byApp: action.byApp?.map(placed) }));
    return assemble(
      { ...outcome, actions },
      { ...run, seconds: (Date.now() - started.getTime()) / 1000 },
      baselineFile,
    );
  };
}
