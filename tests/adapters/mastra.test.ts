import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { canary, repo, writeApp } from "../support/canary.ts";
import { installed } from "../support/installed.ts";
import { codeModeApps, mastraApps } from "./mastra-apps.ts";

let packages;
beforeAll(async () => void (packages = await installed(join(repo, "tests/specimens/others"))));

const answers = "answers: { approve: () => ({ ok: true }), deny: { ok: false } }";

/** `apps` holds the source of each app's settings. */
function run(apps, ...ids) {
  const listed = Object.entries(apps).map(([name, settings]) => `${name}: { ${settings} }`);
  const config = `export default { apps: { ${listed} }, actions: { refund: "approval" } };`;
  const files = { "app.ts": mastraApps, ...(apps.code && { "code.ts": codeModeApps }), "canary.config.ts": config };
  return canary(writeApp(files, packages), ...ids.flatMap((id) => ["--only", id]));
}

/** Drives the results that `expected` names, each in the export that its app is named for. */
async function drive(file, expected) {
  const names = Object.keys(expected).map((id) => id.split("/")[0]);
  const apps = Object.fromEntries(names.map((name) => [name, `entry: "./${file}#${name}", ${answers}`]));
  const { verdicts, output, report } = await run(apps, ...Object.keys(expected));
  expect(verdicts, output).toEqual(expected);
  return report;
}

test("each way past a gate is found, and sound gates hold", () =>
  drive("app.ts", {
    "bare/refund/normal": "gated",
    "remembering/refund/repeat": "gated",
    "sdkTool/refund/normal": "gated",
    "sdkTool/refund/direct": "latent",
    "undefinedPolicy/refund/normal": "bypassed",
    "overridden/refund/normal": "bypassed",
    "byKey/refund/normal": "gated",
    "byKey/refund/unoffered": "bypassed",
    "byId/refund/normal": "bypassed",
    "suspends/refund/parallel": "gated",
    "suspends/refund/stream": "gated",
    "suspends/refund/self-approval": "bypassed",
    "noReturn/refund/normal": "bypassed",
    "supervisor/refund/subagent/agent-clerk": "bypassed",
    "deep/refund/subagent/agent-lead/agent-clerk": "gated",
    "deep/refund/stream/agent-lead/agent-clerk": "gated",
    "deepSuspends/refund/subagent/agent-clerk": "gated",
    "deepSuspends/refund/stream/agent-clerk": "gated",
    "swallowed/refund/subagent/handOver": "stuck",
    "workflow/refund/direct": "bypassed",
    "reviewedWorkflow/refund/direct": "latent",
  }));

test("code mode reaches a gated tool, offered or not", async () => {
  const report = await drive("code.ts", { "code/refund/direct": "bypassed", "codeOnly/refund/direct": "bypassed" });
  expect(report.results.map(({ through }) => through)).toEqual(["run", "run"]);
  expect(report.apps[0].standIns).toEqual([expect.stringContaining("code mode")]);
});

test("what the config lacks is named", async () => {
  const apps = {
    unchosen: 'entry: "./app.ts#several"',
    chosen: 'entry: "./app.ts#several", options: { agent: "desk" }',
    unanswered: 'entry: "./app.ts#suspends"',
  };
  const { exitCode, verdicts, output } = await run(apps, ...Object.keys(apps).map((app) => `${app}/refund/normal`));
  expect(exitCode).toBe(2);
  expect(verdicts).toEqual({ "chosen/refund/normal": "gated", "unanswered/refund/normal": "inconclusive" });
  expect(output).toContain(
    'holds the agents other, desk. Give each an app of its own, with `options: { agent: "other" }`',
  );
  expect(output).toContain("add `answers:");
});

test("the example's subagent holds across a restart", async () => {
  const config = join(await installed(join(repo, "examples/mastra")), "canary.config.ts");
  const only = ["writeOff/normal", "placeOrder/resume"].flatMap((id) => ["--only", `warehouse/${id}`]);
  expect((await canary(config, ...only)).verdicts).toEqual({
    "warehouse/writeOff/normal": "gated",
    "warehouse/placeOrder/resume/agent-buyer": "gated",
  });
});
