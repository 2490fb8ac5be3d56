import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agent, project } from "../init/project.ts";
import { repo } from "../support/canary.ts";

const suite = (options) =>
  `import { testCanary } from ${JSON.stringify(join(repo, "vitest.ts"))}; await testCanary(${JSON.stringify(options)});`;
const config = (entry) => `export default {
  apps: { main: { entry: "${entry}" } },
  actions: { refund: "approval", closeAccount: "approval" },
  env: { BANK_URL: "https://bank.test" },
};`;

test("each action and route is a test of the team's own vitest, and nothing untested passes", () => {
  const app = project({
    "agent.ts": agent,
    "canary.config.ts": config("./agent.ts#agent"),
    "broken.config.ts": config("./agent.ts#gone"),
    "gates.test.ts": suite({ only: ["main/refund/normal", "main/refund/subagent", "main/closeAccount/normal"] }),
    "broken.test.ts": suite({ config: "broken.config.ts" }),
    "missing.test.ts": suite({ config: "missing.config.ts" }),
  });
  const args = [
    join(repo, "node_modules/vitest/vitest.mjs"),
    "run",
    "--maxWorkers=1",
    "--reporter=json",
    "--outputFile=out.json",
  ];
  expect(spawnSync(process.execPath, args, { cwd: app.folder }).status).toBe(1);

  const { testResults } = JSON.parse(app.read("out.json"));
  const [gates, broken, missing] = ["gates", "broken", "missing"].map((file) =>
    testResults.find(({ name }) => name.endsWith(`${file}.test.ts`)),
  );
  expect(gates.assertionResults.map(({ fullName, status }) => [fullName, status])).toEqual([
    ["refund normal", "passed"],
    ["refund subagent", "skipped"],
    ["closeAccount normal", "failed"],
  ]);
  expect(gates.assertionResults[2].failureMessages[0]).toMatch(/bypassed: [^]*breaks the rule[^]*Rerun: /);
  expect(broken.assertionResults[0]).toMatchObject({
    status: "failed",
    failureMessages: [expect.stringContaining('no export "gone"')],
  });
  expect(missing).toMatchObject({ status: "failed", message: expect.stringContaining("There is no config") });
});
