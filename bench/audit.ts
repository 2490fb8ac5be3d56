// Times `canary audit`, start-up included, on a generated project.
// Usage: node bench/audit.ts [files] [percent of them that define tools]
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";

const [files = 5000, percent = 5] = process.argv.slice(2).map(Number);
const runs = 5;

const service = (n: number) => `import { db } from "../shared/db.ts";
${n % 50 === 0 ? "" : `import { total${n - 1}_0 } from "./service${n - 1}.ts";`}
export interface Row${n} { id: string; amount: number; tags: string[] }
${Array.from(
  { length: 6 },
  (_, i) => `
export async function total${n}_${i}(customer: string, floor = ${i}): Promise<number> {
  const rows: Row${n}[] = await db.rows.findMany({ where: { customer } });
  let sum = ${n % 50 === 0 || i > 0 ? "0" : `await total${n - 1}_0(customer)`};
  for (const row of rows) {
    if (row.amount > floor && !row.tags.includes("void")) sum += row.amount;
  }
  return sum;
}`,
).join("\n")}
`;

/** Every tenth agent forgets its policy. */
const agent = (n: number, gated: boolean) => `import { ToolLoopAgent, tool } from "ai";
import { z } from "zod";
import { post } from "../shared/db.ts";
${n % 50 === 0 || percent > 50 ? "" : `import { total${n - 1}_0 } from "./service${n - 1}.ts";`}
export const total${n}_0 = async (customer: string) => customer.length;
const balance = tool({
  description: "Read a balance",
  inputSchema: z.object({ customer: z.string() }),
  execute: ({ customer }) => total${n % 50 === 0 || percent > 50 ? n : n - 1}_0(customer),
});
const refund${n} = tool({
  description: "Refund an order",
  inputSchema: z.object({ order: z.string(), amount: z.number() }),
  execute: (input) => post("/refunds", input),
});
export const agent = new ToolLoopAgent({
  model: "openai/gpt-5",
  tools: { balance, refund${n} },
  ${gated ? `toolApproval: { refund${n}: "user-approval" },` : ""}
});
`;

const root = mkdtempSync(join(tmpdir(), "canary-audit-bench-"));
try {
  mkdirSync(join(root, "shared"));
  writeFileSync(
    join(root, "shared/db.ts"),
    `export { db } from "@acme/db";\nexport const post = (path: string, body: unknown) => fetch(path, { method: "POST", body: JSON.stringify(body) });\n`,
  );
  let agents = 0;
  let bytes = 0;
  for (let n = 0; n < files - 1; n++) {
    const folder = join(root, `area${Math.floor(n / 50)}`);
    mkdirSync(folder, { recursive: true });
    const text = Math.floor(((n + 1) * percent) / 100) > agents ? agent(n, agents++ % 10 !== 0) : service(n);
    bytes += text.length;
    writeFileSync(join(folder, `service${n}.ts`), text);
  }

  const main = join(import.meta.dirname, "../build/canary.js");
  const seconds = Array.from({ length: runs }, () => {
    const started = performance.now();
    spawnSync(process.execPath, [main, "audit"], { cwd: root, stdio: ["ignore", "ignore", "inherit"] });
    return (performance.now() - started) / 1000;
  }).sort((a, b) => a - b);

  const { findings, stats } = JSON.parse(readFileSync(join(root, "canary-report/audit.json"), "utf8"));
  const planted = Math.ceil(agents / 10);
  console.log(
    `${stats.files} files, ${(bytes / 1e6).toFixed(1)} MB, ${agents} agents: ${findings.length} findings of ${planted} planted`,
  );
  console.log(`median ${seconds[runs >> 1]!.toFixed(2)} s, best ${seconds[0]!.toFixed(2)} s, of ${runs} runs`);
  console.log(`${availableParallelism()} cores, load ${loadavg()[0]!.toFixed(1)}, Node ${process.versions.node}`);
  if (findings.length !== planted) process.exitCode = 1;
} finally {
  rmSync(root, { recursive: true });
}
