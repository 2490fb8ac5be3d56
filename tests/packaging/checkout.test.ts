import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { repo, temporary } from "../support/canary.ts";

const checkout = temporary();
const left = /^(\.|node_modules$|tests$|examples$|docs$|dist$)/;
for (const name of readdirSync(repo).filter((each) => !left.test(each))) {
  cpSync(join(repo, name), join(checkout, name), { recursive: true });
}
symlinkSync(join(repo, "node_modules"), join(checkout, "node_modules"));

const builds = join(checkout, ".build");
const help = async () =>
  (await promisify(execFile)(process.execPath, ["build/canary.js", "run", "--help"], { cwd: checkout })).stdout;

test("commands that start together share one build, and an edit makes another", async () => {
  expect(await Promise.all([help(), help(), help()])).toEqual(Array(3).fill(expect.stringContaining("every route")));
  expect(readdirSync(builds)).toHaveLength(1);

  const file = join(checkout, "cli/run.ts");
  writeFileSync(file, readFileSync(file, "utf8").replace("every route", "each way"));
  expect(await help()).toContain("each way");
  expect(readdirSync(builds)).toHaveLength(2);
});

test("a checkout that cannot keep a build runs its source", async () => {
  rmSync(builds, { recursive: true, force: true });
  writeFileSync(builds, "");
  expect(await help()).toContain("--workers");
});
