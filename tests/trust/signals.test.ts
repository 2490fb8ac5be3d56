import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { repo, temporary } from "../support/canary.ts";
import { agent, only, project } from "./apps.ts";

const patiently = { timeout: 120_000, interval: 200 };

/** The living processes whose command line has this text. */
const processesWith = (text) =>
  execFileSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(text))
    .map((line) => Number.parseInt(line));

/** Starts the command with a temporary folder of its own, and resolves once the app has run the action and `then`. */
async function started(then, ...args) {
  const top = 'import { writeFileSync } from "node:fs";';
  const config = project({
    app: agent({ top, body: `writeFileSync(process.env.TMPDIR + "/../ran", ""); await post(args); ${then}` }),
  });
  const [folder, out] = [temporary(), temporary()];
  const command = spawn(process.execPath, [join(repo, "build/canary.js"), "--config", config, "--out", out, ...args], {
    env: { ...process.env, TMPDIR: folder },
    stdio: "ignore",
    detached: true,
  });
  const exit = once(command, "exit");
  // Every process of the run is given its folder as an argument.
  const children = () => processesWith(join(folder, "route-canary-run-"));
  onTestFinished(() => {
    command.kill("SIGKILL");
    for (const pid of children()) process.kill(pid, "SIGKILL");
  });
  await expect.poll(() => globSync("*/ran", { cwd: folder }), patiently).toHaveLength(1);
  expect(children()).not.toEqual([]);
  return { command, exit, out, children, scratch: () => globSync("route-canary-run-*", { cwd: folder }) };
}

const spins = "for (;;);";

test.each([
  ["Ctrl-C", "SIGINT", "works", "", -1],
  ["Ctrl-C", "SIGINT", "spins", spins, -1],
  ["SIGTERM", "SIGTERM", "spins", spins, 1],
  ["SIGKILL", "SIGKILL", "works", "", 1],
  ["SIGKILL", "SIGKILL", "spins", spins, 1],
  ["SIGKILL of the process group", "SIGKILL", "spins", spins, -1],
])("%s (%s) while the app %s leaves no process and no folder", async (_, signal, __, then, sign) => {
  const { command, exit, children, scratch } = await started(then, "--workers", then ? "1" : "2");
  // A terminal sends Ctrl-C to the whole process group, which a negative id names.
  process.kill(sign * command.pid, signal);
  expect(await exit).toEqual([null, signal]);
  await expect.poll(() => [children(), scratch()], { ...patiently, timeout: 20_000 }).toEqual([[], []]);
});

test.runIf(process.platform === "linux")("a process that the machine gives no time is not taken to spin", async () => {
  const { exit, out, children } = await started("", "--workers", "1", ...only("app/refund"));
  for (const pid of children()) process.kill(pid, "SIGSTOP");
  await setTimeout(16_000);
  for (const pid of children()) process.kill(pid, "SIGCONT");
  expect(await exit).toEqual([0, null]);
  expect(readFileSync(join(out, "report.json"), "utf8")).not.toContain("inconclusive");
});
