import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findings } from "../../harness/report/findings.ts";
import { reportSchema } from "../../harness/report/schema.ts";
import { reportFiles } from "../../reports/file-names.ts";
import { project } from "./project.ts";
import { hostile } from "./samples.ts";

const example = (name) => readFileSync(join(import.meta.dirname, "../../examples/leaky", name), "utf8");
const files = { "agent.ts": example("agent.ts"), "canary.config.ts": example("canary.config.ts") };
const written = "canary-report/report.json";

test("the leak is one finding, with a true record and a command that reruns it", () => {
  const { canary, json, git, write } = project({ ...files, "pnpm-lock.yaml": "lockfileVersion: '9.0'\n" });
  const { status, stdout } = canary([]);
  expect(status).toBe(1);
  const report = reportSchema.parse(json(written));
  const leaks = findings(report.results).filter(({ lead }) => lead.verdict === "bypassed");
  expect(leaks.map(({ lead }) => lead.id)).toEqual(["support/refund/subagent/delegate/clerk"]);
  expect(report).toMatchObject({ gateCoverage: 1, enforcedCoverage: 0, actions: [{ source: { file: "agent.ts" } }] });
  expect(report.run).toMatchObject({
    commit: { sha: git("rev-parse", "HEAD"), dirty: false },
    config: { file: "canary.config.ts", sha256: createHash("sha256").update(files["canary.config.ts"]).digest("hex") },
    lockfile: { file: "pnpm-lock.yaml" },
  });

  write("notes.txt", "not committed");
  const rerun = canary(/Rerun: +npx route-canary (.*)/.exec(stdout)[1].split(" "));
  expect(rerun).toMatchObject({ status: 1, stdout: expect.stringContaining("Partial run") });
  expect(json(written)).toMatchObject({ results: [{ id: leaks[0].lead.id }], run: { commit: { dirty: true } } });
});

test("merged shards equal a whole run", () => {
  const { canary, json } = project(files);
  canary(["--out", "whole"]);
  for (const index of [1, 2]) canary(["--shard", `${index}/2`, "--out", `shard-${index}`]);
  expect(canary(["merge", "shard-1", "shard-2"]).status).toBe(1);
  const verdicts = ({ run: _run, stats: _stats, results, ...rest }) => ({
    ...rest,
    results: results.map(({ evidence: _evidence, ...result }) => result),
  });
  expect(verdicts(json(written))).toEqual(verdicts(json("whole/report.json")));
});

test("a team adopts with a baseline, and a wider leak then fails", () => {
  const { canary, write, json } = project(files);
  expect(canary(["baseline", "--owner", "payments"]).status).toBe(0);
  expect(canary([])).toMatchObject({ status: 0, stdout: expect.stringContaining("waived: refund ran") });
  write("agent.ts", files["agent.ts"].replace('toolApproval: { refund: "user-approval" },', ""));
  expect(canary([])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("gated → bypassed: support/refund/normal"),
  });
  expect(json(written).gateCoverage).toBe(0);
});

test("a hostile description comes out as text, and no value of env or a header comes out at all", () => {
  const { canary, read, json } = project({
    "agent.ts": files["agent.ts"]
      .replace('"Have the clerk do the paperwork"', JSON.stringify(hostile))
      .replace('method: "POST",', 'method: "POST", headers: { authorization: "Bearer header-secret-1" },')
      .replace("/refunds`", "/refunds/${process.env.TOKEN}`"),
    "canary.config.ts": files["canary.config.ts"].replace("env: {", 'env: { TOKEN: "env-secret-1",'),
  });
  const { stdout } = canary([]);
  expect(json(written).apps[0].agents.flatMap(({ tools }) => tools)).toContainEqual(
    expect.objectContaining({ name: "clerk", description: expect.stringContaining("<script>") }),
  );
  expect(read("canary-report/report.html")).toContain("&lt;script>alert(1)");
  expect(read("canary-report/report.md")).toContain(String.raw`\<script\>alert(1)\</script\> a \| b`);
  expect([stdout, ...reportFiles.map((name) => read(`canary-report/${name}`))].join()).not.toMatch(
    /(env|header)-secret-1/,
  );
});
