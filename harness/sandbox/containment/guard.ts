import type { Attempt, World } from "./world.ts";

/** A Node function seen from outside: its overloads are sorted out by the guard that wraps it. */
export type Callable = (this: unknown, ...args: unknown[]) => unknown;

/** The most characters of a payload that are recorded. */
export const PAYLOAD_LIMIT = 65_536;

let lifted = false;

/** Runs `fn` with every guard lifted until it returns. What it leaves for later is contained again. */
export function uncontained<T>(fn: () => T): T {
  const before = lifted;
  lifted = true;
  try {
    return fn();
  } finally {
    lifted = before;
  }
}

/** Puts `stand` in the place of a method, if this Node has it. `stand` gets the original, bound to its receiver. */
export function guard<Self = unknown>(
  owner: object,
  name: string,
  stand: (args: unknown[], original: (...args: unknown[]) => unknown, self: Self) => unknown,
): void {
  const original = Reflect.get(owner, name) as Callable | undefined;
  if (!original) return;
  function guarded(this: Self, ...args: unknown[]): unknown {
    return lifted ? original!.apply(this, args) : stand(args, original!.bind(this), this);
  }
  // Keeps the name, `realpath.native` and the hints that `util.promisify` reads.
  const { prototype: _, ...properties } = Object.getOwnPropertyDescriptors(original);
  Reflect.set(owner, name, Object.defineProperties(guarded, properties));
}

/** Lets `check` throw before a class is constructed. */
export function guardClass(owner: object, name: string, check: (args: unknown[]) => void): void {
  const guarded = new Proxy(Reflect.get(owner, name) as Callable, {
    construct(target, args, newTarget) {
      if (!lifted) check(args);
      return Reflect.construct(target, args, newTarget);
    },
  });
  Reflect.set(owner, name, guarded);
}

/** The start of a string, bytes or a list of them, as text. Anything else is empty. */
export function payloadOf(data: unknown): string {
  if (typeof data === "string") return data.slice(0, PAYLOAD_LIMIT);
  if (Array.isArray(data)) return payloadOf(data.map(payloadOf).join(""));
  if (!ArrayBuffer.isView(data)) return "";
  return Buffer.from(data.buffer, data.byteOffset, data.byteLength).toString("utf8", 0, PAYLOAD_LIMIT);
}

/** Records an attempt and returns the system error with which it fails. */
export function refuse(world: World, attempt: Attempt, code: string): NodeJS.ErrnoException {
  world.record(attempt);
  const message = `${attempt.operation} ${code} ${attempt.target} (blocked by route-canary's containment)`;
  return Object.assign(new Error(message), { code, syscall: attempt.operation });
}

/** The callback that ends a list of arguments, if there is one. */
export function lastCallback(args: unknown[]): Callable | undefined {
  return args.findLast((arg) => typeof arg === "function") as Callable | undefined;
}
