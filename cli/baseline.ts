import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { basename, dirname } from "node:path";
import { Command } from "commander";
import * as z from "zod";
import { carryWaivers, waive, type WaiverTerms } from "../harness/report/baseline.ts";
import { snapshot } from "../harness/report/changes.ts";
import { readBaseline, readReport } from "../harness/report/documents.ts";
import { findings } from "../harness/report/findings.ts";
import { git } from "../harness/report/repository.ts";
import type { Baseline, Report, Result } from "../harness/report/schema.ts";
import { isPartial } from "../harness/report/verdicts.ts";
import { SetupError } from "../harness/setup-error.ts";
import { writeFiles } from "../reports/folder.ts";
import { counted } from "../reports/syntax/plain.ts";
import { paint } from "../reports/terminal/paint.ts";
import { withProgress } from "./progress.ts";
import { baselineBeside, defaultConfig, runCanary } from "./run-canary.ts";

interface Flags extends Partial<WaiverTerms> {
  config: string;
  report?: string;
  baseline?: string;
}

const defaultDays = 30;
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

function checkTerms({ owner, reason, expires }: Flags): void {
  if (owner?.trim() === "" || reason?.trim() === "") throw new SetupError("--owner and --reason need some text.");
  if (expires !== undefined && (!z.iso.date().safeParse(expires).success || expires < inDays(0))) {
    throw new SetupError(
      `--expires ${expires} is not a day from today on. Give it as --expires ${inDays(defaultDays)}`,
    );
  }
}

async function wholeReport({ report: file, config }: Flags): Promise<Report> {
  const report = file
    ? readReport(file)
    : (await withProgress((onProgress) => runCanary({ config, baseline: false, onProgress }))).report;
  if (isPartial(report))
    throw new SetupError(`${file} is a partial run. Give a whole one, or join shards with \`canary merge\`.`);
  if (report.problems.length === 0) return report;
  const problems = report.problems.flatMap((problem) => problem.split("\n")).map((line) => paint(line));
  throw new SetupError(
    ["No baseline was written, because part of the run could not be tested:", ...problems].join("\n"),
  );
}

const causes = (results: Result[]) => findings(results).map(({ lead }) => paint(`  - ${lead.reason}`));

async function newTerms(flags: Flags): Promise<WaiverTerms> {
  return {
    owner: flags.owner ?? ((await git(".", "config", "user.email")) || userInfo().username),
    reason: flags.reason ?? "Known when the baseline was first written",
    expires: flags.expires ?? inDays(defaultDays),
  };
}

export const command = new Command("baseline")
  .description("record today's results, and waive today's leaks, in a file to commit")
  .option("--config <file>", "the config", defaultConfig)
  .option("--report <file>", "record this report.json, and drive nothing")
  .option("--baseline <file>", "the file to write (default: canary.baseline.json beside the config)")
  .option("--owner <name>", "who answers for new waivers (default: your git email)")
  .option("--reason <text>", "why new leaks are accepted; needed once a baseline exists")
  .option("--expires <yyyy-mm-dd>", `the last day of new waivers (default: in ${defaultDays} days)`)
  .action(async (flags: Flags) => {
    checkTerms(flags);
    const file = flags.baseline ?? baselineBeside(flags.config);
    const earlier = existsSync(file) ? readBaseline(file) : undefined;
    const report = await wholeReport(flags);
    const { kept, unwaived } = carryWaivers(report, earlier?.waivers ?? []);
    if (earlier && unwaived.length > 0 && flags.reason === undefined) {
      const advice = 'Fix them, or accept them with `canary baseline --reason "..."`.';
      throw new SetupError(
        [`${file} is unchanged, because these leaks are new:`, ...causes(unwaived), advice].join("\n"),
      );
    }

    const terms = await newTerms(flags);
    const baseline: Baseline = {
      baselineVersion: 1,
      waivers: [...kept, ...waive(unwaived, terms)],
      ...snapshot(report),
    };
    writeFiles(dirname(file), { [basename(file)]: `${JSON.stringify(baseline, null, 2)}\n` });

    const say = (title: string, lines: string[]) =>
      lines.length > 0 && console.log([paint(title), ...lines].join("\n"));
    say(`Waived until ${terms.expires}, owned by ${terms.owner}:`, causes(unwaived));
    say(
      "These waivers have expired, and fail every run until the leak is fixed or the date is changed in the file:",
      kept.filter(({ expires }) => expires < inDays(0)).map(({ owner, reason }) => paint(`  - ${owner}: ${reason}`)),
    );
    say(
      "No waiver covers what is inconclusive, so these still fail a run:",
      causes(report.results.filter((r) => r.verdict === "inconclusive")),
    );
    const size = `${counted(Object.keys(baseline.results).length, "result")} and ${counted(baseline.waivers.length, "waiver")}`;
    console.log(paint(`Wrote ${file}, with ${size}. Commit it.`));
  });
