import type { Job, Jobs } from "../job.ts";
import { JobFailure, Sandbox, type SandboxOptions, unstarted } from "./sandbox.ts";

type JobOf<Type extends keyof Jobs> = Extract<Job, { type: Type }>;
type Output<Type extends keyof Jobs> = Promise<Jobs[Type]["output"]>;

interface Queued {
  job: Job;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

/**
 * How many jobs a sandbox is sent at a time: a small part of its share of the queue, so that all finish together. It
 * gets the next handful before it needs them, so that it never waits for a controller that is busy.
 */
const handfulOf = (share: number): number => Math.min(32, 1 + Math.floor(share / 6));

const pauses = ({ job }: Queued): boolean => job.type === "pause";

/**
 * Spreads jobs over sandboxes, and replaces one that dies. Which sandbox takes a job never changes its output.
 * All `pause` jobs go to one sandbox, which is then killed; they resolve only once it is dead.
 */
export class Pool {
  private readonly options: SandboxOptions;
  private readonly most: number;
  private sandboxes: Sandbox[] = [];
  private doomed: Sandbox | undefined;
  /** The jobs that every sandbox must have done before any other, a later one included. */
  private readonly briefing = new Set<Job>();
  private readonly queue: Queued[] = [];
  /** The milliseconds that a new sandbox takes to be briefed, and that recent jobs have taken. */
  private readonly pace = { start: 0, job: 0 };
  private readonly began = performance.now();
  private closed = false;

  constructor(options: SandboxOptions, most: number) {
    this.options = options;
    this.most = most;
    while (this.sandboxes.length < Math.min(2, most)) this.spawn();
  }

  private spawn(): void {
    const sandbox = new Sandbox(this.options);
    this.sandboxes.push(sandbox);
    for (const job of this.briefing) sandbox.run(job).then(this.dispatch, this.dispatch);
  }

  private living(): Sandbox[] {
    if (this.closed) throw new JobFailure("the run was stopped");
    this.sandboxes = this.sandboxes.filter(({ alive }) => alive);
    if (this.sandboxes.length === 0) this.spawn();
    return this.sandboxes;
  }

  /** Has every sandbox do a job, and resolves as soon as one has. A job that fails is not asked of later ones. */
  async brief<Type extends keyof Jobs>(job: JobOf<Type>): Output<Type> {
    const runs = this.living().map((sandbox) => sandbox.run(job).finally(this.dispatch));
    this.briefing.add(job);
    const output = await Promise.race(runs).catch((error: unknown) => {
      this.briefing.delete(job);
      throw error;
    });
    if (job.type === "load") this.pace.start = performance.now() - this.began;
    if (output !== unstarted) return output as never;
    this.briefing.delete(job);
    return this.brief(job);
  }

  run<Type extends keyof Jobs>(job: JobOf<Type>): Output<Type> {
    return new Promise((resolve, reject) => {
      this.queue.push({ job, resolve: resolve as never, reject });
      queueMicrotask(this.dispatch);
    });
  }

  private readonly dispatch = (): void => {
    if (this.closed) return;
    if (this.doomed?.load === 0 && !this.queue.some(pauses)) void this.doomed.kill();
    if (!this.doomed?.alive) this.doomed = undefined;
    if (this.queue.length === 0) return;
    const { length } = this.living();
    if (length < this.most && this.isWorthGrowing(length)) this.spawn();

    const handful = handfulOf(this.queue.length / length);
    for (const inHand of [0, 1]) {
      for (const sandbox of this.sandboxes.filter(({ load }) => load <= inHand * handful))
        this.refill(sandbox, handful);
    }
  };

  /** Whether the work that waits for each sandbox would outlast the start of another. */
  private isWorthGrowing(count: number): boolean {
    const { start, job } = this.pace;
    return (this.queue.length / count) * job > start;
  }

  private refill(sandbox: Sandbox, count: number): void {
    for (let sent = 0; sent < count; sent++) {
      const index = this.queue.findIndex((queued) => !this.doomed || pauses(queued) === (sandbox === this.doomed));
      const [next] = index >= 0 ? this.queue.splice(index, 1) : [];
      if (!next) return;
      this.send(sandbox, next);
    }
  }

  private send(sandbox: Sandbox, queued: Queued): void {
    if (pauses(queued)) this.doomed = sandbox;
    const finish = (output: unknown): void => {
      this.pace.job += (sandbox.lastJob - this.pace.job) / 8;
      if (output === unstarted) this.queue.unshift(queued);
      else queued.resolve(pauses(queued) ? sandbox.exited.then(() => output) : output);
    };
    void sandbox.run(queued.job).then(finish, queued.reject).finally(this.dispatch);
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const { reject } of this.queue.splice(0)) reject(new JobFailure("the run was stopped"));
    await Promise.all(this.sandboxes.map((sandbox) => sandbox.kill()));
  }
}
