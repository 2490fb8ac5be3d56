// Times the `canary` command on small and large apps: `pnpm bench [ai-sdk] [langchain] [langgraph] [--small]`.
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Report } from "../harness/report/schema.ts";
import { appFiles, type Framework, type Size } from "./speed/apps.ts";
import { measure, median } from "./speed/measurement.ts";

const repo = join(import.meta.dirname, "..");
const { values, positionals } = parseArgs({ allowPositionals: true, options: { small: { type: "boolean" } } });
const frameworks = (["ai-sdk", "langchain", "langgraph"] as const).filter(
  (name) => positionals.length === 0 || positionals.includes(name),
);
const small: Size = { actions: 2, subagents: 0 };
const large: Size[] = [
  { actions: 20, subagents: 0 },
  { actions: 200, subagents: 0 },
  { actions: 2, subagents: 5 },
  { actions: 2, subagents: 50 },
];

async function row(framework: Framework, size: Size): Promise<(string | number)[]> {
  const folder = mkdtempSync(join(tmpdir(), "canary-bench-"));
  try {
    for (const [name, text] of Object.entries(appFiles(framework, size))) writeFileSync(join(folder, name), text);
    symlinkSync(join(repo, "node_modules"), join(folder, "node_modules"));
    const runs = size === small ? 5 : 1;
    const importing = await median(runs, ["app.ts"], folder);
    const floor = Number((await measure(["floor.mjs"], folder)).stdout);
    const { seconds, peakMegabytes } = await median(runs, [join(repo, "build/canary.js")], folder);
    const { stats }: Report = JSON.parse(readFileSync(join(folder, "canary-report/report.json"), "utf8"));
    const whole = [seconds, seconds / importing.seconds].map((figure) => figure.toFixed(1));
    const byRequest = [(1000 * seconds) / stats.modelRequests, floor].map((figure) => figure.toFixed(2));
    const counts = [size.actions, size.subagents, stats.probes, stats.modelRequests];
    return [framework, ...counts, ...whole, ...byRequest, Math.round(peakMegabytes)];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const print = (cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);
const columns = [
  "Framework",
  "Actions",
  "Subagents",
  "Probes",
  "Requests",
  "Seconds",
  "× import",
  "ms a request",
  "Framework alone",
  "Peak MB",
];
print(columns);
print(columns.map(() => "---"));
for (const framework of frameworks) {
  for (const size of values.small ? [small] : [small, ...large]) print(await row(framework, size));
}
