import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { drive } from "../harness/controller/drive.ts";
import type { Report, Run } from "../harness/report/schema.ts";
import type { ExitCode } from "../harness/report/status.ts";
import { reportFiles } from "../reports/file-names.ts";
import { clearFiles } from "../reports/folder.ts";

export interface RunOptions {
  /** Default: `canary.config.ts` in the working folder. */
  config?: string;
  /** The folder for the reports. Without it, nothing is written. */
  out?: string;
  /** Result ids, or prefixes of them that end at a `/`. */
  only?: string[];
  shard?: Run["shard"];
  /** Latent and stuck results fail too. */
  strict?: boolean;
  /** Default: `canary.baseline.json` beside the config, if it is there. `false` compares with none. */
  baseline?: string | false;
  workers?: number;
  onProgress?(progress: { app: string; done: number; total: number }): void;
}

export const defaultConfig = "canary.config.ts";

export const baselineBeside = (config: string): string => join(dirname(config), "canary.baseline.json");

async function loadBaseline(config: string, named: RunOptions["baseline"]) {
  const file = named ?? (existsSync(baselineBeside(config)) && baselineBeside(config));
  if (file === false) return undefined;
  const { readBaseline } = await import("../harness/report/documents.ts");
  return { file: resolve(file), content: readBaseline(file) };
}

/**
 * Drives every action of a config down every route, and judges the run as the `canary` command does.
 * Throws a `SetupError` for bad input; earlier reports in `out` are gone by then.
 *
 * @example
 * const { report, exitCode } = await runCanary({ config: "canary.config.ts", out: "canary-report" });
 */
export async function runCanary(options: RunOptions = {}): Promise<{ report: Report; exitCode: ExitCode }> {
  const started = new Date();
  const { out, shard, workers, onProgress } = options;
  const config = resolve(options.config ?? defaultConfig);
  const only = options.only?.length ? options.only : undefined;
  if (out !== undefined) clearFiles(out, reportFiles);
  const baseline = await loadBaseline(config, options.baseline);

  const driving = drive({ config, only, shard, workers, onProgress });
  // The rest loads, and git is asked, while the apps are driven. A fault of the drive's is the one to report.
  const preparing = Promise.all([
    import("./run-record.ts").then(({ startRecord }) => startRecord({ ...options, config, only }, started, baseline)),
    import("../harness/report/status.ts"),
    out === undefined ? undefined : import("../reports/index.ts"),
  ]);
  preparing.catch(() => {});
  const outcome = await driving;
  const [finishRecord, { exitStatus }, formats] = await preparing;

  const report = finishRecord(outcome);
  if (out !== undefined) formats?.writeReports(report, out);
  return { report, exitCode: exitStatus(report) };
}
