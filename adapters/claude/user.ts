import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { chmodSync, chownSync, closeSync, openSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

const nobody = 65_534;

/**
 * Who runs the binary. It refuses to skip permissions as root, which CI often is, so there it runs as nobody and is
 * given its home. `home` lies in the probe's scratch folder, which lies in the run's.
 */
function userFor(args: string[], home: string): { uid?: number; gid?: number } {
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

/** Starts the binary as the user that its arguments call for. */
export function start(
  command: string,
  args: string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
): ChildProcessWithoutNullStreams {
  const user = userFor(args, dirname(cwd));
  if (user.uid === undefined) return spawn(command, args, { cwd, env });
  // The project may lie in a folder that only root can enter, so the binary is handed over already open.
  const binary = openSync(command, "r");
  try {
    return spawn("/proc/self/fd/3", args, {
      cwd,
      env,
      stdio: ["pipe", "pipe", "pipe", binary],
      ...user,
    }) as ChildProcessWithoutNullStreams;
  } finally {
    closeSync(binary);
  }
}
