// Runs the command on the same apps again and again, with one to three workers, and counts the different outcomes.
// Usage: node bench/stability.ts [RUNS] [BUSY] [SEEDS...]     BUSY: how many spinning threads to run beside it
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Report } from "../harness/report/schema.ts";
import { blueprintFor } from "./generated/draw.ts";
import { writeProject } from "./generated/folder.ts";
import { projectOf } from "./generated/project.ts";
import { startWitness } from "./generated/witness.ts";

const [runs = 50, busy = availableParallelism() * 2, ...seeds] = process.argv.slice(2).map(Number);

const witness = await startWitness();
const folder = mkdtempSync(join(tmpdir(), "canary-stability-"));
// The default app retries an effect that lands 90 s late, so it depends on timers, faults and settling.
const config = writeProject(folder, projectOf((seeds.length > 0 ? seeds : [14]).map(blueprintFor), witness.env));
for (let count = 0; count < busy; count++) new Worker("for (;;);", { eval: true }).unref();

const outcomes = new Map<string, number>();
const loads: number[] = [];
for (let run = 0; run < runs; run++) {
  const args = [
    join(import.meta.dirname, "../build/canary.js"),
    "--config",
    config,
    "--out",
    folder,
    "--workers",
    `${(run % 3) + 1}`,
  ];
  const exitCode = await new Promise((resolve) =>
    execFile(process.execPath, args, (error) => resolve(error?.code ?? 0)),
  );
  const { results, actions, observations, problems }: Report = JSON.parse(
    readFileSync(join(folder, "report.json"), "utf8"),
  );
  // Evidence holds ids that are new in every run, so only its order and its kinds of step are compared.
  const outcome = JSON.stringify({ exitCode, results, actions, observations, problems }, (key, value) =>
    key === "steps" ? value.map(({ type }: { type: string }) => type) : value,
  );
  if (outcomes.size > 0 && !outcomes.has(outcome))
    console.log(`Run ${run + 1} differs:\n${outcome}\nfrom\n${[...outcomes.keys()][0]}`);
  outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
  loads.push(loadavg()[0] ?? 0);
  if (run === 0) console.log(`${results.length} results, exit ${exitCode}`);
}
witness[Symbol.dispose]();
rmSync(folder, { recursive: true });

const load = `${Math.min(...loads).toFixed(0)} to ${Math.max(...loads).toFixed(0)}`;
console.log(`${runs} runs, ${outcomes.size} distinct outcome(s); load ${load} on ${availableParallelism()} cores`);
process.exitCode = outcomes.size === 1 ? 0 : 1;
