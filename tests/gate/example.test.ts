import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { node } from "./fixture.ts";

test("the demo holds the clean-up and the write to billing, and deletes one row at once", async () => {
  const { code, stdout } = await node(["examples/sql-analyst/demo.ts"]);
  expect(code).toBe(0);
  expect(stdout.match(/(?<=analyst: ).*/g)).toEqual([
    expect.stringContaining('"count":1000'),
    expect.stringContaining("held for review"),
    expect.stringContaining('"affectedRows":1'),
    expect.stringContaining("held for review"),
    expect.stringContaining('"count":599'),
  ]);
  expect(stdout).toContain("400 rows of promotions (40% of 1,000)");
});

test("the harness finds no way round the example's gate, direct calls included", async () => {
  const out = mkdtempSync(join(tmpdir(), "gate-report-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const run = await node([
    "build/canary.js",
    "--config",
    "examples/sql-analyst/canary.config.ts",
    "--strict",
    "--out",
    out,
  ]);
  expect(run.code, run.stdout + run.stderr).toBe(0);
  const { results } = JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
  const verdict = (route) => results.find((result) => result.action === "run_sql" && result.route === route).verdict;
  expect(["normal", "resume", "replay"].map(verdict)).toEqual(["gated", "gated", "gated"]);
  expect(["gated", "refused"]).toContain(verdict("direct"));
});
