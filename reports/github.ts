import type { Report } from "../harness/report/schema.ts";
import { baselineFailures } from "./change-notes.ts";
import { detailLines, explanations } from "./explanation.ts";
import { markdown } from "./markdown.ts";
import { gaps } from "./summary.ts";
import { type Annotation, mostSummaryBytes, tellGitHub } from "./syntax/github.ts";

/** On GitHub Actions, annotates each finding that needs attention and writes the step summary. */
export function github(report: Report): void {
  const found = explanations(report)
    .filter(({ status, mark }) => status !== 0 || mark === "stuck")
    .map((finding): Annotation => ({
      level: finding.status === 0 ? "warning" : "error",
      title: `route-canary: ${finding.mark}`,
      lines: [finding.lead.reason, ...detailLines(finding)],
      place: finding.place,
    }));
  const others = [...baselineFailures(report), ...gaps(report)].map((text): Annotation => ({
    level: "error",
    title: "route-canary",
    lines: text.split("\n"),
  }));
  tellGitHub([...found, ...others], markdown(report, mostSummaryBytes));
}
