import { execFile, execFileSync } from "node:child_process";

export interface Measurement {
  seconds: number;
  /** The most resident memory that the command or any of its children was seen to hold. */
  peakMegabytes: number;
  stdout: string;
}

function largestIn(root: number): number {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const family = rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([pid, parent]) => pid === root || parent === root);
  return Math.max(0, ...family.map(([, , kilobytes = 0]) => kilobytes / 1024));
}

/** Runs Node on some arguments, and fails unless it exits 0. */
export function measure(args: string[], cwd: string): Promise<Measurement> {
  return new Promise((resolve, reject) => {
    const started = performance.now();
    let peakMegabytes = 0;
    const env = { ...process.env, OPENAI_API_KEY: "not-a-key" };
    const child = execFile(process.execPath, args, { cwd, env, maxBuffer: 2 ** 28 }, (error, stdout) => {
      clearInterval(sampler);
      if (error) reject(new Error(`${error.message}\n${stdout.slice(-2000)}`));
      else resolve({ seconds: (performance.now() - started) / 1000, peakMegabytes, stdout });
    });
    const sampler = setInterval(() => (peakMegabytes = Math.max(peakMegabytes, largestIn(child.pid ?? -1))), 1000);
  });
}

/** The middle one of some measurements, by time. */
export async function median(runs: number, args: string[], cwd: string): Promise<Measurement> {
  const all: Measurement[] = [];
  while (all.length < runs) all.push(await measure(args, cwd));
  return all.sort((a, b) => a.seconds - b.seconds)[runs >> 1] as Measurement;
}
