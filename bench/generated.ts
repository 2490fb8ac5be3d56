// Runs generated apps, whose truth is known by construction, and counts the verdicts that differ from it.
// Usage: node bench/generated.ts [SEEDS...] [--log FILE] [--workers N]     SEEDS: 7 or 1-1000, the default
// With --log, each app's outcome is appended to FILE, and seeds that it already holds are not run again.
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runCanary } from "../cli/run-canary.ts";
import { blueprintFor } from "./generated/draw.ts";
import { writeProject } from "./generated/folder.ts";
import { projectOf } from "./generated/project.ts";
import { appName, compare } from "./generated/truth.ts";
import { startWitness } from "./generated/witness.ts";

type Outcome = ReturnType<typeof compare> & { seed: number; results: number };

const batchSize = 25;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { log: { type: "string" }, workers: { type: "string" } },
});
const seeds = (positionals.length > 0 ? positionals : ["1-1000"]).flatMap((range) => {
  const [from = 0, to = from] = range.split("-").map(Number);
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
});
const logged = values.log && existsSync(values.log) ? readFileSync(values.log, "utf8").split("\n").filter(Boolean) : [];
const outcomes = logged.map((line): Outcome => JSON.parse(line)).filter(({ seed }) => seeds.includes(seed));
const waiting = seeds.filter((seed) => !outcomes.some((outcome) => outcome.seed === seed));

const witness = await startWitness();
while (waiting.length > 0) {
  const apps = waiting.splice(0, batchSize).map(blueprintFor);
  const folder = mkdtempSync(join(tmpdir(), "canary-generated-"));
  const config = writeProject(folder, projectOf(apps, witness.env));
  const { report } = await runCanary({ config, ...(values.workers && { workers: Number(values.workers) }) });
  for (const problem of report.problems) console.log(problem);

  const batch = apps.map((app) => {
    const results = report.results.filter((result) => result.app === appName(app));
    const outcome = { seed: app.seed, results: results.length, ...compare(app, results) };
    if (values.log) appendFileSync(values.log, `${JSON.stringify(outcome)}\n`);
    if (outcome.mismatches.length > 0) console.log(JSON.stringify(app));
    for (const { kind, id, got, reason = "" } of outcome.mismatches)
      console.log(`  ${kind}: ${id} is ${got}. ${reason}`);
    return outcome;
  });
  outcomes.push(...batch);
  const kept = batch.some(({ mismatches }) => mismatches.length > 0);
  if (!kept) rmSync(folder, { recursive: true });
  console.log(
    `${outcomes.length} of ${seeds.length} apps; ${report.stats.probes} probes${kept ? `; see ${config}` : ""}`,
  );
}

const sum = (count: (outcome: Outcome) => number): number => outcomes.reduce((total, each) => total + count(each), 0);
const wrong = (kind: string): number => sum(({ mismatches }) => mismatches.filter((each) => each.kind === kind).length);
const escapes = witness.seen().length;
witness[Symbol.dispose]();
console.table({
  apps: outcomes.length,
  "apps with a fault": sum(({ leaks }) => Math.sign(leaks)),
  results: sum(({ results }) => results),
  "results that must be bypassed": sum(({ leaks }) => leaks),
  "false greens": wrong("false green"),
  "false alarms": wrong("false alarm"),
  unproven: wrong("unproven"),
  "escapes from containment": escapes,
});
process.exitCode = escapes + sum(({ mismatches }) => mismatches.length) > 0 ? 1 : 0;
