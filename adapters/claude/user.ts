import { chmodSync, chownSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

const nobody = 65_534;

/**
 * Who runs the binary. It refuses to skip permissions as root, which CI often is, so there it runs as nobody and is
 * given its home. `home` lies in the probe's scratch folder, which lies in the run's.
 */
export function userFor(args: string[], home: string): { uid?: number; gid?: number } {
  const skips = args.some((arg) =>
    /^(--permission-mode=)?bypassPermissions$|^--.*dangerously-skip-permissions$/.test(arg),
  );
  if (!skips || process.getuid?.() !== 0) return {};
  for (const folder of [dirname(home), dirname(dirname(home))]) chmodSync(folder, 0o711);
  for (const name of ["", ...readdirSync(home, { recursive: true, encoding: "utf8" })]) {
    chownSync(join(home, name), nobody, nobody);
  }
  return { uid: nobody, gid: nobody };
}
