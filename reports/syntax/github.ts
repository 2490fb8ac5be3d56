import { appendFileSync } from "node:fs";
import { plain } from "./plain.ts";

/** Every string but `level` is untrusted text. */
export interface Annotation {
  level: "error" | "warning";
  title: string;
  lines: string[];
  place?: { file: string; line: number };
}

/** GitHub shows no more than this many of each level for one step. */
const mostAnnotations = 10;
/** GitHub drops a step summary above 1 MiB. */
export const mostSummaryBytes = 1_000_000;

const data = (text: string) => plain(text).replaceAll("%", "%25");
const property = (text: string) => data(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

function workflowCommand({ level, title, lines, place }: Annotation): string {
  const where = place ? `file=${property(place.file)},line=${place.line},` : "";
  return `::${level} ${where}title=${property(title)}::${lines.map(data).join("%0A")}`;
}

/** On GitHub Actions, prints the annotations and adds `markdown` to the step summary. Elsewhere it does nothing. */
export function tellGitHub(annotations: Annotation[], markdown: string): void {
  if (process.env.GITHUB_ACTIONS !== "true") return;
  for (const same of Map.groupBy(annotations, ({ level }) => level).values()) {
    for (const annotation of same.slice(0, mostAnnotations)) console.log(workflowCommand(annotation));
  }
  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) appendFileSync(file, `${markdown}\n`);
  } catch (error) {
    // The verdict stands without it, as in a container that was handed the variable but not the file.
    console.error(`The step summary was not written: ${(error as Error).message}`);
  }
}
