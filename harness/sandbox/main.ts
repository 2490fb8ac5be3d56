import { rmSync } from "node:fs";
import { flushCompileCache } from "node:module";
import { adapters } from "../../adapters/index.ts";
import { canaryHook, canaryTool } from "../canary.ts";
import type { Job, Reply } from "../job.ts";
import { isSetupError } from "../setup-error.ts";
import { abortWithoutTraces } from "./aborts.ts";
import { installClock, real } from "./clock.ts";
import { contain } from "./containment/index.ts";
import { recordEffect } from "./effects.ts";
import { watchIdle } from "./idle.ts";
import { jobs } from "./jobs.ts";
import { respond } from "./network.ts";
import { messageOf, running, tally } from "./probe.ts";
import { progressListener } from "./rehearsal.ts";
import { root } from "./scratch.ts";
import { hookSeams, installSeams } from "./seams.ts";

const { channel } = process;
const exit = process.exit.bind(process);
const send = process.send?.bind(process);
if (!channel || !send) throw new Error("The sandbox is started by the `canary` command");

const heartbeatMilliseconds = 500;
let lastWord = 0;

function reply(message: Reply): void {
  lastWord = real.now();
  send?.(message, undefined, undefined, () => {});
}

async function work(job: Job): Promise<void> {
  // While the channel holds the event loop open, the process is never seen to be idle.
  channel?.unref();
  Object.assign(tally, { probes: 0, modelRequests: 0 });
  const started = real.now();
  try {
    const output = await jobs[job.type](job as never);
    reply({ type: "done", output, tally, milliseconds: real.now() - started });
    // A sandbox is killed rather than left to exit, which is when Node would save the cache.
    if (job.type === "load") flushCompileCache();
  } catch (error) {
    const message = isSetupError(error) ? error.message : `route-canary itself failed: ${messageOf(error)}`;
    reply({ type: "failed", message });
  }
  running.probe.end();
  channel?.ref();
}

let queue = Promise.resolve();
process.on("message", (job: Job) => (queue = queue.then(() => work(job))));
process.on("disconnect", () => {
  running.probe.end();
  rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  exit(1);
});
progressListener.onProbe = () => real.now() - lastWord > heartbeatMilliseconds && reply({ type: "alive" });

for (const event of ["uncaughtException", "unhandledRejection"]) {
  process.on(event, (error: unknown) => running.probe.recordError(error));
}
process.exit = (code) => {
  throw new Error(`The app called process.exit(${code ?? ""})`);
};
for (const stream of [process.stdout, process.stderr]) {
  stream.write = (...args: unknown[]) => {
    const written = args.at(-1);
    if (typeof written === "function") process.nextTick(written);
    return true;
  };
}
Object.defineProperty(globalThis, canaryHook, {
  value: (args: unknown) =>
    recordEffect({
      kind: "canary",
      operation: "run",
      target: "the canary",
      payload: JSON.stringify(args) ?? "",
      fits: [canaryTool.name],
    }),
});

const world = { writable: root, scratch: () => running.probe.scratch, record: recordEffect, respond };
contain(world, JSON.parse(process.argv[3] ?? "{}"));
// An app that parses its command line must not find the sandbox's arguments there.
process.argv.length = 2;
installClock();
abortWithoutTraces();
watchIdle();
hookSeams();
installSeams(adapters);
