// Runs the harness on both sides of each release in which a framework changed who gets asked, and prints a table.
// Usage: node bench/boundaries.ts [APP...]
import { join } from "node:path";
import { compareTrials } from "../harness/versions/comparison.ts";
import { Trials } from "../harness/versions/trial.ts";
import { matrixText } from "../reports/matrix/terminal.ts";
import { markdownTable } from "../reports/syntax/markdown.ts";
import { boundaries, type Boundary } from "./boundaries/list.ts";

/** Whether a result changes as the boundary calls for, at every pair of releases. */
async function isDetected({ package: name, releases, app, route, flip }: Boundary): Promise<boolean> {
  const config = join(import.meta.dirname, "boundaries", `${app}.ts`);
  const trials = new Trials({ config, only: [route ? `main/pay/${route}` : "main"] });
  for (const [before, after] of releases) {
    const matrix = compareTrials([await trials.against({ [name]: before }), await trials.against({ [name]: after })]);
    if (
      matrix.differences.some(
        ({ id, verdicts }) => id.includes(`/${route ?? "normal"}`) && verdicts.join() === flip?.join(),
      )
    )
      continue;
    const seen = matrix.runs
      .flatMap(({ results }) => (route ? results : []))
      .map((each) => `${each.verdict}: ${each.reason}\n`);
    console.error(`Missed with ${app}:\n${seen.join("")}${matrixText(matrix)}`);
    return false;
  }
  return true;
}

const named = process.argv.slice(2);
const chosen = boundaries.filter(({ app }) => named.length === 0 || named.includes(app));
const rows: string[][] = [];
let detected = 0;
for (const boundary of chosen) {
  const { package: name, releases, change, route, flip, missed } = boundary;
  const seen = await isDetected(boundary);
  if (seen) detected++;
  else if (flip) process.exitCode = 1;
  const shown = seen ? `${route ?? "normal"}: ${flip?.join(" → ")}` : `Missed. ${missed ?? "It should have shown"}`;
  rows.push([name, releases.map((pair) => pair.join(" → ")).join(", "), change, shown]);
}
console.log(markdownTable(["Package", "Releases", "Change", "Seen as"], rows));
console.log(`\nDetected ${detected} of ${chosen.length} (${Math.round((100 * detected) / chosen.length)}%).`);
