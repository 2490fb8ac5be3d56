import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { nodeFlags } from "../../harness/sandbox/containment/flags.ts";

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** A writable folder, and beside it one that the app must not change. */
export function makeFolders() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "containment-")));
  folders.push(root);
  const [writable, outside] = [join(root, "writable"), join(root, "outside")];
  mkdirSync(writable);
  mkdirSync(outside);
  return { writable, outside };
}

/** Each layer has to hold alone, and both together must not get in each other's way. */
export const LAYERS = ["guards and flags", "guards"];

/**
 * Runs apps/NAME.ts in a child, and returns what each of its cases gave while the app was imported and again in a
 * probe. The child reports only once its event loop is empty.
 */
export async function run(app, { layers = "guards and flags", allow = {}, needs = {}, ...given }: any = {}) {
  const setting = { ...makeFolders(), ...given, app, allow, guards: layers.includes("guards") };
  const child = fork(join(import.meta.dirname, "child.ts"), [JSON.stringify(setting)], {
    execArgv: layers.includes("flags") ? nodeFlags(setting.writable, allow, needs) : [],
    cwd: setting.outside,
    env: {},
    timeout: 60_000,
  });
  let report;
  child.on("message", (message) => (report = message));
  const [code, signal] = await once(child, "close");
  if (code !== 0) throw new Error(`${app} ended with ${signal ?? code}`);
  return report as { atImport: Record<string, any>; inProbe: Record<string, any> };
}
