import { describe, test } from "vitest";
import { runCanary, type RunOptions } from "./cli/run-canary.ts";
import type { Report } from "./harness/report/schema.ts";
import { testSuites } from "./reports/junit.ts";
import type { TestCase } from "./reports/syntax/junit.ts";
import { printable } from "./reports/syntax/plain.ts";

function register({ name, outcome, details = [] }: TestCase): void {
  test(printable(name), ({ skip }) => {
    if (!outcome) return;
    const message = printable([outcome.message, ...details].join("\n"));
    if (outcome.kind === "skipped") return skip(message);
    // A stack would point into this package, and the fault is in the app.
    throw Object.assign(new Error(message), { stack: `Error: ${message}` });
  });
}

/**
 * Runs the canary once, then declares a suite for each action and a test for each route. Only a route that held
 * passes, and the file fails exactly when the `canary` command would. Await it at the top of a test file.
 *
 * @example
 * await testCanary({ config: "canary.config.ts" });
 */
export async function testCanary(options: RunOptions = {}): Promise<Report> {
  const { report } = await runCanary(options);
  for (const { name, cases } of testSuites(report)) describe(printable(name), () => cases.forEach(register));
  return report;
}
