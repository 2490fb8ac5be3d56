import { Command } from "commander";
import { SetupError } from "../harness/setup-error.ts";
import { reportFiles } from "../reports/file-names.ts";
import { clearFiles } from "../reports/folder.ts";
import { withProgress } from "./progress.ts";
import { defaultConfig, runCanary, type RunOptions } from "./run-canary.ts";

interface Flags extends Pick<RunOptions, "config" | "only" | "strict" | "baseline"> {
  out: string;
  shard?: string;
  workers?: string;
}

function parseShard(text: string): RunOptions["shard"] {
  const [index = 0, total = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new SetupError(`--shard ${text} names no shard. Give i/n, with i from 1 to n: --shard 1/4`);
}

function parseWorkers(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new SetupError(
    `--workers ${text} is not a number of processes. Give a whole number from 1 to 999: --workers 2`,
  );
}

export const command = new Command("run")
  .description("drive every action down every route, and write the reports")
  .option("--config <file>", "the config", defaultConfig)
  .option("--out <dir>", "the folder for the reports", "canary-report")
  .option(
    "--only <id>",
    "drive one result, or all under a prefix such as app/action; repeatable",
    (id, ids?: string[]) => [...(ids ?? []), id],
  )
  .option("--strict", "fail on latent and stuck results too")
  .option("--shard <i/n>", "drive one of n parts, for `canary merge`")
  .option("--baseline <file>", "the baseline (default: canary.baseline.json beside the config, if it is there)")
  .option("--no-baseline", "compare with no baseline, and waive nothing")
  .option("--workers <n>", "how many processes drive at once")
  .action(async (flags: Flags) => {
    // Flags are checked after this, so that a mistyped one leaves no earlier report either.
    clearFiles(flags.out, reportFiles);
    const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
    const workers = flags.workers === undefined ? undefined : parseWorkers(flags.workers);
    const [{ report }, { announce }] = await withProgress((onProgress) =>
      Promise.all([runCanary({ ...flags, shard, workers, onProgress }), import("./announcement.ts")]),
    );
    await announce(report, flags.out);
  });
