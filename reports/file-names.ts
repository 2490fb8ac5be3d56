/** The files that a run writes. report.json comes last, so where it exists the others do too. */
export const reportFiles = [
  "report.html",
  "report.md",
  "junit.xml",
  "report.sarif",
  "report.intoto.json",
  "report.json",
] as const;
