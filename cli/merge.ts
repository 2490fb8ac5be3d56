import { resolve } from "node:path";
import { Command } from "commander";
import { readReport, reportFile } from "../harness/report/documents.ts";
import { mergeShards } from "../harness/report/shards.ts";
import { reportFiles } from "../reports/file-names.ts";
import { clearFiles } from "../reports/folder.ts";
import { writeReports } from "../reports/index.ts";
import { announce } from "./announcement.ts";

const shard = (file: string) => ({ file, report: readReport(file) });

export const command = new Command("merge")
  .description("join the reports of all the shards of one run, and judge the whole")
  .argument("<reports...>", "each shard's report.json, or its folder")
  .option("--out <dir>", "the folder for the reports", "canary-report")
  .action(async (paths: [string, ...string[]], { out }: { out: string }) => {
    const inputs = new Set(paths.map((path) => resolve(reportFile(path))));
    clearFiles(
      out,
      reportFiles.filter((name) => !inputs.has(resolve(out, name))),
    );
    const [first, ...rest] = paths;
    const report = mergeShards([shard(first), ...rest.map(shard)]);
    writeReports(report, out);
    await announce(report, out);
  });
