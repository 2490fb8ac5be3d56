import type { Report } from "../harness/report/schema.ts";
import { writeFiles } from "./folder.ts";

/** Writes every format into `folder`. */
export function writeReports(report: Report, folder: string): void {
  writeFiles(folder, { "report.json": `${JSON.stringify(report, null, 2)}\n` });
}
