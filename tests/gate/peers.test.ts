import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { node } from "./fixture.ts";
import { freePort } from "./postgres.ts";

test("the gate loads without the harness or any optional peer, and names the one that a call needs", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gate-alone-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync("gate", join(folder, "gate"), { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(realpathSync("node_modules/zod"), join(folder, "node_modules/zod"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(
    join(folder, "app.js"),
    `import { createGate, sqlPolicy } from "./gate/index.ts";
     for (const store of process.argv.slice(2)) await createGate({ store }).pending().catch((error) => console.log(error.message));
     console.log((await sqlPolicy({ database: {}, sql: String }).impact("select 1")).uncounted);`,
  );
  const { stdout } = await node([
    join(folder, "app.js"),
    join(folder, "tickets"),
    `postgres://127.0.0.1:${await freePort()}/none`,
  ]);
  expect(stdout.match(/(?<=npm install ).*/g)).toEqual(["@electric-sql/pglite", "pg", "libpg-query"]);
});
