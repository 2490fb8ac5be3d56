import { join } from "node:path";
import type { Report } from "../harness/report/schema.ts";
import { exitStatus } from "../harness/report/status.ts";
import { terminal } from "../reports/terminal/index.ts";
import { paint } from "../reports/terminal/paint.ts";

/** Prints a report that was written to `out`, tells GitHub Actions where that is the host, and sets the exit code. */
export async function announce(report: Report, out: string): Promise<void> {
  process.stdout.write(terminal(report, process.stdout.columns || undefined));
  console.log(paint(`Report: ${join(out, "report.html")}`, "dim"));
  if (process.env.GITHUB_ACTIONS) (await import("../reports/github.ts")).github(report);
  process.exitCode = exitStatus(report);
}
