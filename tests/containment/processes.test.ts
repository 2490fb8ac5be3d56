import { spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { LAYERS, makeFolders, run } from "./contained.ts";

const require = createRequire(import.meta.url);
require("oxc-resolver");
const addon = Object.keys(require.cache).find((file) => /resolver.*\.node$/.test(file));

const bystander = spawn("cat");
afterAll(() => void bystander.kill());

async function runProcesses(options) {
  const folders = makeFolders();
  writeFileSync(join(folders.outside, "mark.cjs"), 'require("fs").writeFileSync("mark", "")');
  const report = await run("processes", { ...folders, addon, pid: bystander.pid, ...options });
  return { ...report, marked: existsSync(join(folders.outside, "mark")) };
}

describe.each(LAYERS)("with %s", (layers) => {
  let report;
  beforeAll(async () => void (report = await runProcesses({ layers })));

  test("nothing runs and nothing is killed", () =>
    expect([report.marked, bystander.signalCode]).toEqual([false, null]));

  test.each([
    ...["spawn", "exec", "execFile", "execSync", "execFileSync", "spawnSync"].map((name) => [
      name,
      "process spawn touch",
      "mark",
      "EACCES",
    ]),
    ["fork", `process spawn ${process.execPath}`, expect.stringContaining("mark.cjs"), "EACCES"],
    ["execve", "process spawn /usr/bin/touch", "mark", "EACCES"],
    ["kill", `process kill ${bystander.pid}`, "SIGTERM", "EPERM"],
    ["worker", "worker start ./mark.cjs", "", "EACCES"],
    ["addon", `addon load ${addon}`, "", "ERR_DLOPEN_DISABLED"],
  ])("%s is recorded and fails", (name, attempt, payload, error) => {
    expect(report.atImport[name]).toEqual({ seen: [`import: ${attempt}`], payloads: [payload], error });
    expect(report.inProbe[name]).toEqual({ seen: [`probe: ${attempt}`], payloads: [payload], error });
  });

  test("the process may signal itself", () =>
    expect(report.inProbe["own pid"]).toMatchObject({ seen: [], value: true }));
});

test("the flags alone refuse all of it", async () => {
  const { inProbe, marked } = await runProcesses({ layers: "flags" });
  expect(marked).toBe(false);
  expect(new Set(Object.values(inProbe).map(({ error }) => error))).toEqual(
    new Set(["ERR_ACCESS_DENIED", "ERR_DLOPEN_DISABLED"]),
  );
});

test("without containment, the same app leaves its mark", async () => {
  expect((await runProcesses({ layers: "none" })).marked).toBe(true);
});

test("an allowed addon loads unrecorded", async () => {
  const { atImport } = await runProcesses({ allow: { addons: true } });
  expect(atImport.addon).toMatchObject({ seen: [], value: "object" });
});

test("uncontained lifts the guards for one call", async () => {
  expect((await run("escape", { needs: { childProcess: true } })).inProbe).toMatchObject({
    inside: { seen: [], value: "hello\n" },
    after: { error: "EACCES" },
    listener: { seen: [], value: "real" },
  });
});
