import { type ChildProcess, fork } from "node:child_process";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import type { Job, Reply, Tally } from "../job.ts";
import { nodeFlags } from "../sandbox/containment/flags.ts";
import type { Allowances } from "../sandbox/containment/world.ts";
import { SetupError } from "../setup-error.ts";
import type { Reaper } from "./reaper.ts";
import { watchdog } from "./watchdog.ts";

const main = new URL(`../sandbox/main${extname(import.meta.filename)}`, import.meta.url);

/** The most heap that an app may use, in megabytes. */
const heapLimit = 1024;

/** Before Node 24, V8's lighter optimizer is off. */
const hasMaglev = Number.parseInt(process.versions.node) >= 24;

const engineFlags = [
  `--max-old-space-size=${heapLimit}`,
  // Nearly everything dies with its probe, so a roomy heap is seldom collected.
  "--initial-old-space-size=128",
  "--min-semi-space-size=8",
  "--max-semi-space-size=8",
  // Most code runs some thousand times in all, which does not repay the optimizers' usual effort. A large app's does.
  ...(hasMaglev
    ? ["--no-maglev-inlining", "--invocation-count-for-maglev=2000", "--invocation-count-for-turbofan=40000"]
    : []),
  // Helper threads only compete with the other sandbox where no core is spare.
  ...(availableParallelism() <= 2 ? ["--single-threaded"] : []),
];

/** How long a sandbox may go without finishing a probe, in seconds. Loading an app may take longer. */
const patience = (job: Job): number => (job.type === "load" || job.type === "config" ? 40 : 15);

/** A job that did not finish. The message is for the user. */
export class JobFailure extends SetupError {}

export interface SandboxOptions {
  /** The run's temporary folder. */
  root: string;
  cwd: string;
  compileCache: string;
  allow: Allowances;
  /** An adapter starts a program of its framework's own. */
  childProcess: boolean;
  tally: Tally;
  reaper: Reaper;
}

interface Sent {
  job: Job;
  resolve(output: unknown): void;
  reject(failure: JobFailure): void;
}

/** One contained process. It works through its jobs in the order sent. */
export class Sandbox {
  readonly exited: Promise<void>;
  alive = true;
  /** How many milliseconds its last job took. */
  lastJob = 0;
  private readonly child: ChildProcess;
  private readonly sent: Sent[] = [];
  private callOff = (): void => {};
  private stderr = "";
  private cause: string | undefined;

  constructor({ root, cwd, compileCache, allow, childProcess, tally, reaper }: SandboxOptions) {
    this.child = fork(main, [root, JSON.stringify(allow)], {
      cwd,
      env: { NODE_COMPILE_CACHE: compileCache },
      execArgv: [...nodeFlags(root, allow, { compileCache, childProcess }), ...engineFlags],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    reaper.watch(this.child);
    this.child.stderr?.on("data", (chunk) => (this.stderr = (this.stderr + chunk).slice(-32_000)));
    this.child.on("message", (reply: Reply) => {
      if (reply.type === "failed") this.sent.shift()?.reject(new JobFailure(reply.message));
      else if (reply.type === "done") {
        this.lastJob = reply.milliseconds;
        tally.probes += reply.tally.probes;
        tally.modelRequests += reply.tally.modelRequests;
        this.sent.shift()?.resolve(reply.output);
      }
      this.watch();
    });
    this.child.on("error", (error) => (this.cause ??= `the app's process failed: ${error.message}`));
    this.exited = new Promise((resolve) =>
      this.child.on("close", (code, signal) => resolve(this.bury(signal ?? code))),
    );
  }

  /** How many jobs it has not finished. */
  get load(): number {
    return this.sent.length;
  }

  /** If the process dies, the job that it was on fails, and those behind it resolve to `unstarted`. */
  run(job: Job): Promise<unknown> {
    if (!this.alive) return Promise.resolve(unstarted);
    return new Promise((resolve, reject) => {
      this.sent.push({ job, resolve, reject });
      this.child.send(job, () => {});
      if (this.sent.length === 1) this.watch();
    });
  }

  kill(): Promise<void> {
    this.alive = false;
    this.child.kill("SIGKILL");
    return this.exited;
  }

  private watch(): void {
    this.callOff();
    const [current] = this.sent;
    if (!current) return;
    const seconds = patience(current.job);
    this.callOff = watchdog(this.child.pid, seconds, () => {
      this.cause = `the app kept its process busy for ${seconds} s without finishing, as in an endless loop`;
      void this.kill();
    });
  }

  private bury(status: string | number | null): void {
    this.alive = false;
    this.callOff();
    const lastWords = /^\w*Error.*/m.exec(this.stderr)?.[0];
    this.cause ??= /heap out of memory|Allocation failed/.test(this.stderr)
      ? `the app ran out of memory (the limit is ${heapLimit} MB)`
      : `the app's process ended unexpectedly (${status})${lastWords ? `: ${lastWords}` : ""}`;
    this.sent.shift()?.reject(new JobFailure(this.cause));
    for (const { resolve } of this.sent.splice(0)) resolve(unstarted);
  }
}

export const unstarted = Symbol("unstarted");
