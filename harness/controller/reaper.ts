import { type ChildProcess, spawn } from "node:child_process";

/**
 * Reads a list of process ids a line. When its input ends, it kills those of the last list and removes the folder,
 * twice if one of them was still writing there.
 */
const script = `
  pids=
  while read -r line; do pids=$line; done
  kill -9 $pids
  rm -rf "$1" || { sleep 1; rm -rf "$1"; }
`;

/**
 * A process that cleans up after a command that was killed outright, which a sandbox that spins never notices.
 * It is a shell, which starts in a fraction of Node's time. Windows has none, and ends a process's children itself.
 */
export class Reaper {
  private readonly process: ChildProcess;
  private readonly wards = new Set<ChildProcess>();

  constructor(root: string) {
    // In a process group of its own, it outlives a signal to the command's.
    this.process = spawn("/bin/sh", ["-c", script, "reaper", root], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.process.on("error", () => {}).stdin?.on("error", () => {});
  }

  watch(child: ChildProcess): void {
    const tell = (): void => void this.process.stdin?.write(`${[...this.wards].map(({ pid }) => pid).join(" ")}\n`);
    this.wards.add(child);
    tell();
    child.on("exit", () => {
      this.wards.delete(child);
      tell();
    });
  }

  dismiss(): void {
    this.process.kill("SIGKILL");
  }
}
