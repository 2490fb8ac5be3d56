import type { Disk } from "./disk.ts";
import { type Callable, guard, uncontained } from "./guard.ts";

const fs = process.getBuiltinModule("node:fs");

/** How a call to `fs` is changed. */
export interface Detour {
  /** The arguments that Node gets. Without them Node is not called, and the call succeeds. */
  args?: unknown[];
  /** Turns Node's result into the app's. */
  after?: (result: unknown) => unknown;
}

/** Decides on a call from its arguments, less the callback; nothing lets it through. It runs uncontained. */
export type Plan = (args: unknown[]) => Detour | undefined;

/** Applies one plan to the synchronous, callback and promise forms of an `fs` function. */
export function detour(disk: Disk, name: string, plan: Plan): void {
  detourSync(disk, fs, `${name}Sync`, plan);
  detourCallback(disk, fs, name, plan);
  detourPromise(disk, fs.promises, name, plan);
}

export function detourSync(disk: Disk, owner: object, name: string, plan: Plan): void {
  guard(owner, name, (args, original) => {
    try {
      const change = uncontained(() => plan(args));
      return change ? finish(change, change.args && original(...change.args)) : original(...args);
    } catch (error) {
      throw disguised(disk, error);
    }
  });
}

export function detourCallback(disk: Disk, owner: object, name: string, plan: Plan): void {
  guard(owner, name, (args, original) => {
    const done = args.at(-1) as Callable;
    // Node throws for a missing callback before it does anything.
    if (typeof done !== "function") return original(...args);
    let change: Detour | undefined;
    try {
      change = uncontained(() => plan(args.slice(0, -1)));
    } catch (error) {
      return process.nextTick(done, disguised(disk, error));
    }
    if (!change) return original(...args);
    const settle = (error: unknown, result?: unknown): unknown =>
      error ? done(disguised(disk, error)) : done(null, finish(change, result));
    return change.args ? original(...change.args, settle) : process.nextTick(settle);
  });
}

export function detourPromise(disk: Disk, owner: object, name: string, plan: Plan): void {
  guard(owner, name, async (args, original) => {
    try {
      const change = uncontained(() => plan(args));
      return change ? finish(change, await (change.args && original(...change.args))) : original(...args);
    } catch (error) {
      throw disguised(disk, error);
    }
  });
}

function finish({ after }: Detour, result: unknown): unknown {
  return after ? uncontained(() => after(result)) : result;
}

/** Makes an error name the path that the app used. */
function disguised(disk: Disk, error: unknown): unknown {
  for (const key of ["message", "path", "dest"]) {
    const text: unknown = Reflect.get(Object(error), key);
    if (typeof text === "string") Reflect.set(error as object, key, disk.shadow.disguise(text));
  }
  return error;
}
