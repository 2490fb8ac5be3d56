import { realpathSync } from "node:fs";
import type { Allowances } from "./world.ts";

/** What the harness itself, never the app, needs in a child. */
export interface Needs {
  /** For an adapter that starts its SDK's own binary and a loopback listener through `uncontained`. */
  childProcess?: boolean;
  /** The folder of Node's compile cache, which Node skips unless it may write there. */
  compileCache?: string;
}

/**
 * Flags for a child run by this same Node. They make Node itself refuse whatever slips past `contain`.
 * Both folders must exist.
 */
export function nodeFlags(writable: string, allow: Allowances, needs: Needs = {}): string[] {
  // Node compares paths as spelt, and a temporary folder is often behind a symbolic link.
  const folders = new Set([writable, realpathSync(writable), needs.compileCache ?? writable]);
  const flags = ["--permission", "--disable-warning=SecurityWarning", "--allow-fs-read=*"];
  for (const folder of folders) flags.push(`--allow-fs-write=${folder}`);
  if (allow.addons) flags.push("--allow-addons");
  if (needs.childProcess) flags.push("--allow-child-process");
  if (needs.childProcess && process.allowedNodeEnvironmentFlags.has("--allow-net")) flags.push("--allow-net");
  return flags;
}
