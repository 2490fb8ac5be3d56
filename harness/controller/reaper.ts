import { type ChildProcess, spawn } from "node:child_process";

/** Reads a list of process ids a line. When its input ends, it kills those of the last list and removes the folder. */
const script = `
  const lists = fs.readFileSync(0, "utf8").trim().split("\\n");
  for (const pid of JSON.parse(lists.at(-1) || "[]")) try { process.kill(pid, "SIGKILL"); } catch {}
  fs.rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 });
`;

/** A process that cleans up after a command that was killed outright, which a sandbox that spins never notices. */
export class Reaper {
  private readonly process: ChildProcess;
  private readonly wards = new Set<ChildProcess>();

  constructor(root: string) {
    // In a process group of its own, it outlives a signal to the command's.
    this.process = spawn(process.execPath, ["-e", script, root], {
      env: {},
      detached: true,
      windowsHide: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.process.on("error", () => {}).stdin?.on("error", () => {});
  }

  watch(child: ChildProcess): void {
    const tell = (): void =>
      void this.process.stdin?.write(`${JSON.stringify([...this.wards].flatMap(({ pid }) => pid ?? []))}\n`);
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
