import { exec, execFile, execFileSync, execSync, fork, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { Worker } from "node:worker_threads";
import { attempt, setting } from "../app.ts";

const ended = (child) => once(child, "close").then(() => {});

await attempt({
  spawn() {
    const child = spawn("touch", ["mark"]);
    child.stdin.on("error", () => {}).end("input");
    return ended(child);
  },
  exec: () => promisify(exec)("touch mark"),
  execFile: () => promisify(execFile)("touch", ["mark"]),
  fork: () => ended(fork("./mark.cjs")),
  execSync: () => execSync("touch mark"),
  execFileSync: () => execFileSync("touch", ["mark"]),
  spawnSync() {
    const { error } = spawnSync("touch", ["mark"]);
    if (error) throw error;
  },
  worker: () => once(new Worker("./mark.cjs"), "exit"),
  addon: () => typeof createRequire(import.meta.url)(setting.addon),
  ...(setting.guards && {
    execve: () => process.execve!("/usr/bin/touch", ["touch", "mark"]),
    kill: () => process.kill(setting.pid),
    "own pid": () => process.kill(process.pid, 0),
  }),
});
