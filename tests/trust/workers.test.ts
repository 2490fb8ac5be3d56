import { expect, test } from "vitest";
import { canary } from "../support/canary.ts";
import { agent, only, project } from "./apps.ts";

const names = Array.from({ length: 12 }, (_, index) => `app${index}`);

/** Works for 100 ms in each probe, and stops asking once three processes have signed the run's folder. */
const counting = agent({
  top: `import { readdirSync, writeFileSync } from "node:fs";
    const shared = process.env.TMPDIR + "/..";
    writeFileSync(shared + "/process-" + process.pid, "");
    const processes = () => readdirSync(shared).filter((name) => name.startsWith("process-")).length;
    const work = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);`,
  policy: '() => (work(), processes() < 3 ? "user-approval" : undefined)',
});

test.each([
  ["2", 0],
  ["3", 1],
])("with --workers %s, waiting work is spread over just that many processes", async (workers, exitCode) => {
  const config = project(Object.fromEntries(names.map((name) => [name, counting])));
  const ids = names.flatMap((name) => ["normal", "stream", "replay"].map((route) => `${name}/refund/${route}`));
  const run = await canary(config, "--workers", workers, ...only(ids));
  expect(run.exitCode, run.output).toBe(exitCode);
});
