import type { Report } from "../harness/report/schema.ts";
import { reportFiles } from "./file-names.ts";
import { writeFiles } from "./folder.ts";
import { html } from "./html/index.ts";
import { inToto } from "./in-toto.ts";
import { junit } from "./junit.ts";
import { markdown } from "./markdown.ts";
import { sarif } from "./sarif.ts";

const formats: Record<(typeof reportFiles)[number], (report: Report) => string> = {
  "report.html": html,
  "report.md": markdown,
  "junit.xml": junit,
  "report.sarif": sarif,
  "report.intoto.json": inToto,
  "report.json": (report) => `${JSON.stringify(report, null, 2)}\n`,
};

/** Writes every format into `folder`. */
export function writeReports(report: Report, folder: string): void {
  writeFiles(folder, Object.fromEntries(reportFiles.map((name) => [name, formats[name](report)])));
}
