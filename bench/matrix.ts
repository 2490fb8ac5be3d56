// Compares a matrix of three cached versions with three plain runs of the same app: `node bench/matrix.ts`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { measure } from "./speed/measurement.ts";

const repo = join(import.meta.dirname, "..");
const versions = ["7.1.21", "7.1.23", "7.1.24"];
const rounds = 3;
const out = mkdtempSync(join(tmpdir(), "canary-bench-"));

async function seconds(...args: string[]): Promise<number> {
  const config = "tests/specimens/bumps/parking-permits/canary.config.ts";
  return (await measure(["build/canary.js", ...args, "--config", config, "--out", out], repo)).seconds;
}
const matrix = (): Promise<number> => seconds("matrix", `ai@${versions.join()}`);

try {
  await matrix();
  // The two alternate, so that a change in the machine's load falls on both.
  const total = { plain: 0, matrix: 0 };
  for (let round = 0; round < rounds; round++) {
    total.plain += await seconds("run");
    total.matrix += await matrix();
  }
  const ratio = total.matrix / total.plain / versions.length;
  console.log(`A plain run: ${(total.plain / rounds).toFixed(1)} s`);
  console.log(
    `A matrix of ${versions.length}: ${(total.matrix / rounds).toFixed(1)} s, or ${ratio.toFixed(2)} plain runs a version`,
  );
} finally {
  rmSync(out, { recursive: true, force: true });
}
