import { SetupError } from "../setup-error.ts";
import { assemble } from "./assembly.ts";
import { withoutWaiver } from "./baseline.ts";
import type { Report } from "./schema.ts";

export interface Shard {
  file: string;
  report: Report;
}

/** What the shards of one run have in common. */
const identity = ({ run, baseline }: Report) => ({
  "number of shards": run.shard?.total,
  commit: run.commit?.sha,
  config: run.config.sha256,
  lockfile: run.lockfile?.sha256,
  baseline: baseline?.sha256,
  "route-canary version": run.version,
  "--strict": run.strict,
  "--only": run.only?.join(" "),
});

function checkOneWholeRun(first: Shard, shards: Shard[]): void {
  const expected = identity(first.report);
  const files = new Map<number, string>();
  for (const { file, report } of shards) {
    const index = report.run.shard?.index;
    if (index === undefined) throw new SetupError(`${file} is not a shard. Give only reports made with --shard i/n.`);
    const other = Object.entries(identity(report)).find(
      ([name, value]) => value !== expected[name as keyof typeof expected],
    );
    if (other) {
      throw new SetupError(
        `${file} and ${first.file} differ in their ${other[0]}, so they are not of one run. Run every shard again.`,
      );
    }
    if (files.has(index))
      throw new SetupError(`${file} and ${files.get(index)} are both shard ${index}. Give each shard once.`);
    files.set(index, file);
  }
  const total = expected["number of shards"] ?? 0;
  for (let index = 1; index <= total; index++) {
    if (files.has(index)) continue;
    throw new SetupError(
      `Shard ${index}/${total} is missing: ${files.size} of ${total} were given. Run \`canary --shard ${index}/${total}\` and add its report.`,
    );
  }
}

/** One of each name, in order of first appearance. */
const oneOfEach = <T extends { name: string }>(items: T[]) =>
  [...Map.groupBy(items, ({ name }) => name).values()].map((same) => same[0]!);

/** The report of the whole run. Throws a `SetupError` unless `shards` are all the shards of one run. */
export function mergeShards(shards: [Shard, ...Shard[]]): Report {
  checkOneWholeRun(shards[0], shards);
  const reports = shards.map(({ report }) => report).sort((a, b) => a.run.shard!.index - b.run.shard!.index);
  const { run, baseline } = reports[0]!;
  const sum = (count: (report: Report) => number) => reports.reduce((total, report) => total + count(report), 0);
  const outcome = {
    actions: oneOfEach(reports.flatMap(({ actions }) => actions)),
    apps: oneOfEach(reports.flatMap(({ apps }) => apps)),
    results: reports.flatMap(({ results }) => results).map(withoutWaiver),
    observations: reports.flatMap(({ observations }) => observations),
    problems: reports.flatMap(({ problems }) => problems),
    stats: { probes: sum(({ stats }) => stats.probes), modelRequests: sum(({ stats }) => stats.modelRequests) },
  };
  return assemble(
    outcome,
    {
      ...run,
      shard: undefined,
      // The latest start, so that a waiver which expired for one shard has expired for all.
      startedAt: reports
        .map((report) => report.run.startedAt)
        .sort()
        .at(-1)!,
      seconds: sum((report) => report.run.seconds),
      commit: run.commit && { ...run.commit, dirty: reports.some((report) => report.run.commit?.dirty) },
    },
    baseline?.content && { file: baseline.file, sha256: baseline.sha256, content: baseline.content },
  );
}
