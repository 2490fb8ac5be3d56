import { real } from "./clock.ts";

let waiters: (() => void)[] = [];
let activity = 0;
let holds = 0;

function wake(): void {
  if (waiters.length === 0) return;
  const woken = waiters;
  waiters = [];
  activity++;
  // An immediate keeps the loop turning, so that `beforeExit` comes again.
  setImmediate(() => woken.forEach((resolve) => resolve()));
}

/**
 * Resolves when the process has nothing left to do. With timers virtual and all I/O answered in memory, that is
 * exactly when Node would exit, so it takes no fixed sleep and does not depend on how busy the machine is.
 */
export const idle = (): Promise<void> => new Promise((resolve) => waiters.push(resolve));

/** Notes that the app is still at work. */
export const stir = (): void => void activity++;

/** Says that real work is under way outside this process, until the returned function is called. */
export function holdIdle(): () => void {
  let held = true;
  holds++;
  return () => {
    if (held) holds--;
    held = false;
    activity++;
  };
}

const pollMilliseconds = 20;

export function watchIdle(): void {
  process.on("beforeExit", wake);

  // A handle such as a message port or an addon's keeps Node from ever running dry. A quiet spell then stands in:
  // a long one to be sure of that, and short ones from there on.
  let needed = 50;
  let quiet = 0;
  let seen = activity;
  process.on("beforeExit", () => (needed = 50));
  real
    .setInterval(() => {
      const requests = (): boolean => process.getActiveResourcesInfo().some((name) => /Req/.test(name));
      quiet = waiters.length > 0 && holds === 0 && seen === activity && !requests() ? quiet + 1 : 0;
      seen = activity;
      if (quiet < needed) return;
      needed = 2;
      wake();
    }, pollMilliseconds)
    .unref();
}
