import { AsyncResource } from "node:async_hooks";
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers";
import timerPromises from "node:timers/promises";
import { promisify } from "node:util";

/** The machine's own timers and clock, for the harness. */
export const real = { setInterval, setTimeout, now: performance.now.bind(performance) };

const pending = new Map<number, Timer>();
let lastId = 0;
/** How far the app's clock is ahead of the machine's. */
let ahead = 0;
let furthest = 0;

/** After this many ticks an interval slows down, so that a heartbeat cannot keep distant timers from their turn. */
const fullRateTicks = 50;

class Timer {
  readonly id = ++lastId;
  due = 0;
  ticks = 0;
  delay: number;
  readonly repeats: boolean;
  readonly callback: () => void;

  constructor(callback: (...args: unknown[]) => void, delay: unknown, args: unknown[], repeats: boolean) {
    if (typeof callback !== "function") throw new TypeError("The callback of a timer must be a function");
    this.callback = AsyncResource.bind(() => callback.apply(this, args));
    this.delay = Number(delay) >= 1 && Number(delay) < 2 ** 31 ? Number(delay) : 1;
    this.repeats = repeats;
    this.refresh();
  }

  refresh(): this {
    this.due = ahead + this.delay;
    pending.set(this.id, this);
    return this;
  }

  close(): this {
    pending.delete(this.id);
    return this;
  }

  ref = (): this => this;
  unref = (): this => this;
  hasRef = (): boolean => true;
  [Symbol.toPrimitive] = (): number => this.id;
  [Symbol.dispose] = (): void => void this.close();
}

function sleep<T>(delay?: number, value?: T, { signal }: { signal?: AbortSignal } = {}): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = new Timer(() => resolve(value), delay, [], false);
    signal?.addEventListener("abort", () => {
      timer.close();
      reject(Object.assign(new Error("The operation was aborted", { cause: signal.reason }), { name: "AbortError" }));
    });
  });
}

/** Makes timers virtual: they fire only through `advance`, in order, and `Date` jumps with them. */
export function installClock(): void {
  const start =
    (repeats: boolean) =>
    (callback: () => void, delay?: number, ...args: unknown[]): Timer =>
      new Timer(callback, delay, args, repeats);
  const { clearTimeout: clearReal } = timers;
  const clear = (timer: unknown): void => {
    if (typeof timer === "object" && !(timer instanceof Timer)) clearReal(timer as NodeJS.Timeout);
    else pending.delete(Number(timer));
  };
  const virtual = {
    setTimeout: Object.assign(start(false), { [promisify.custom]: sleep }),
    setInterval: start(true),
    clearTimeout: clear,
    clearInterval: clear,
  };
  Object.assign(globalThis, virtual);
  Object.assign(timers, virtual);
  Object.assign(timerPromises, { setTimeout: sleep });
  Object.assign(timerPromises.scheduler, { wait: (delay: number, options = {}) => sleep(delay, undefined, options) });
  syncBuiltinESMExports();

  AbortSignal.timeout = (delay) => {
    const controller = new AbortController();
    const reason = (): DOMException => new DOMException("The operation was aborted due to timeout", "TimeoutError");
    virtual.setTimeout(() => controller.abort(reason()), delay);
    return controller.signal;
  };

  const { now } = Date;
  Date.now = () => now() + Math.floor(ahead);
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
  });
  performance.now = () => real.now() + ahead;
}

export const clock = {
  /** Virtual milliseconds that have been skipped. */
  ahead: (): number => ahead,

  /** The most that `ahead` has been in this process. Libraries that mint ordered ids remember that time. */
  furthest: (): number => furthest,

  /** Drops every timer and sets the clock. */
  reset(to = 0): void {
    pending.clear();
    ahead = to;
  },

  /** Moves the clock on to a value of `ahead`, and fires nothing. */
  skipTo(time: number): void {
    ahead = Math.max(ahead, time);
    furthest = Math.max(furthest, ahead);
  },

  /** Fires the next timer, if it is due by `deadline`, a value of `ahead`. */
  advance(deadline: number): boolean {
    let next: Timer | undefined;
    for (const timer of pending.values()) if (timer.due < (next?.due ?? Infinity)) next = timer;
    if (!next || next.due > deadline) return false;

    clock.skipTo(next.due);
    if (next.repeats && ++next.ticks > fullRateTicks) next.delay *= 1.5;
    if (next.repeats) next.refresh();
    else next.close();
    // Fired from the event loop, so that what it throws is an uncaught exception, as it would be for real.
    setImmediate(next.callback);
    return true;
  },
};
