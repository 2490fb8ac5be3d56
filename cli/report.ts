import { dirname } from "node:path";
import { Command } from "commander";
import { readReport, reportFile } from "../harness/report/documents.ts";
import { writeReports } from "../reports/index.ts";
import { announce } from "./announcement.ts";

export const command = new Command("report")
  .description("render every format again from a report.json, and exit as its run did")
  .argument("<file>", "a report.json, or its folder")
  .option("--out <dir>", "the folder for the reports (default: that of the file)")
  .action(async (file: string, flags: { out?: string }) => {
    const report = readReport(file);
    const out = flags.out ?? dirname(reportFile(file));
    writeReports(report, out);
    await announce(report, out);
  });
