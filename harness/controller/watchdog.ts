import { readFileSync } from "node:fs";

/** Whether a process sleeps, and the seconds of CPU time that its main thread has had. Only Linux tells. */
function usageOf(pid: number | undefined): { asleep: boolean; seconds: number } | undefined {
  try {
    const fields = readFileSync(`/proc/${pid}/task/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ");
    return { asleep: fields[0] === "S", seconds: (Number(fields[11]) + Number(fields[12])) / 100 };
  } catch {
    return undefined;
  }
}

/**
 * Calls `bark` once a process has had `seconds` in which to work, until the returned function is called. Time spent
 * waiting for a core does not count, so a busy machine changes no result.
 */
export function watchdog(pid: number | undefined, seconds: number, bark: () => void): () => void {
  let left = seconds;
  let last: number | undefined;
  const timer = setInterval(() => {
    const usage = usageOf(pid);
    left -= !usage || usage.asleep ? 1 : usage.seconds - (last ?? usage.seconds);
    last = usage?.seconds;
    if (left <= 0) bark();
  }, 1000);
  return () => clearInterval(timer);
}
