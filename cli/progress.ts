import { logLine } from "../reports/syntax/plain.ts";
import type { RunOptions } from "./run-canary.ts";

/** Runs `work` with its progress on standard error: one line that is redrawn on a terminal, and a line now and then in a log. */
export async function withProgress<T>(work: (onProgress: RunOptions["onProgress"]) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const eraseLine = "\r\u001B[K";
  const interval = stderr.isTTY ? 80 : 5000;
  let shownAt = -Infinity;
  try {
    return await work(({ app, done, total }) => {
      if (performance.now() - shownAt < interval) return;
      shownAt = performance.now();
      const line = logLine(`Driving ${app}: ${done} of ${total}`);
      stderr.write(stderr.isTTY ? eraseLine + line.slice(0, (stderr.columns || 80) - 1) : `${line}\n`);
    });
  } finally {
    if (stderr.isTTY) stderr.write(eraseLine);
  }
}
