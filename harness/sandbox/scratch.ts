import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../config.ts";
import { uncontained } from "./containment/guard.ts";
import { dummyKeys } from "./wires/keys.ts";

/** The run's own temporary folder, which is the sandbox's first argument. */
export const root = process.argv[2] ?? "";

let current: string | undefined;

/** An empty folder that nothing else uses. The last one is removed, or handed out again if it is still empty. */
export function freshScratch(): string {
  const last = current;
  if (last && uncontained(() => readdirSync(last)).length === 0) return last;
  if (last) rmSync(last, { recursive: true, force: true });
  current = mkdtempSync(join(root, "scratch-"));
  return current;
}

/** Leaves the last scratch folder as it is, for the process that takes over after a restart. */
export function keepScratch(): void {
  current = undefined;
}

/** The config's variables for a scratch folder. */
export function configuredEnv(env: Config["env"], scratch: string): Record<string, string> {
  const given = Object.entries((typeof env === "function" ? env({ scratch }) : env) ?? {});
  return Object.fromEntries(
    given.filter(([, value]) => value !== undefined).map(([name, value]) => [name, `${value}`]),
  );
}

const realEnv = process.env;
let applied: Record<string, string> = {};

/** Gives the app its environment anew, whatever an earlier probe did to it. */
export function resetEnv(env: Config["env"], scratch: string): void {
  const wanted: Record<string, string> = {
    ...dummyKeys,
    HOME: scratch,
    TMPDIR: scratch,
    ...configuredEnv(env, scratch),
  };
  // `os.homedir()`, `os.tmpdir()` and `import { env } from "node:process"` read the real one, which is slow to set.
  for (const name in wanted) if (applied[name] !== wanted[name]) realEnv[name] = wanted[name];
  applied = wanted;
  process.env = { ...wanted };
}
