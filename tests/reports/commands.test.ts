import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reportFiles } from "../../reports/file-names.ts";
import { project } from "./project.ts";
import { app, baselineOf, green, poisoned, report, result, terms } from "./samples.ts";

const held = result("refund/normal", "gated");
const leak = result("refund/retry", "bypassed");
const refusal = (text) => ({ status: 2, stdout: "", stderr: expect.stringContaining(text) });

test("report renders every format from a file as Windows saves it, and exits as the run did", () => {
  const saved = `\uFEFF${JSON.stringify(report([held, leak]), null, 2).replaceAll("\n", "\r\n")}`;
  const { canary, folder } = project({ "saved.json": saved });
  expect(canary(["report", "saved.json", "--out", "out"]).status).toBe(1);
  expect(readdirSync(join(folder, "out")).sort()).toEqual(reportFiles.toSorted());
});

test("a missing, corrupt, foreign or newer file gets a clear error", () => {
  const { canary } = project({ "cut.json": '{"schemaVersion": 1,', "new.json": { ...green(), schemaVersion: 2 } });
  expect(canary(["report", "none.json"])).toEqual(refusal("none.json cannot be read"));
  expect(canary(["report", "cut.json"])).toEqual(refusal("cut.json is not valid JSON"));
  expect(canary(["report", "package.json"])).toEqual(refusal("package.json is not a route-canary report"));
  expect(canary(["report", "new.json"])).toEqual(refusal("Upgrade route-canary"));
});

test("on GitHub Actions, the only workflow commands are the report's own annotations", () => {
  const { canary, read } = project({ "report.json": poisoned() });
  const { stdout } = canary(["report", "."], { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: "summary.md" });
  const commands = stdout.split(/[\r\n]/).filter((line) => line.trimStart().startsWith("::"));
  expect(commands.map((line) => line.split("::")[1])).toEqual([
    "error file=a%2Cb%3A c#.ts,line=3,title=route-canary%3A bypassed",
    "error title=route-canary",
  ]);
  expect(commands[0]).toContain("%250A");
  expect(read("summary.md").trim()).toBe(read("report.md").trim());
});

test("diff leads with versions, and exits 1 only for the worse direction", () => {
  const apps = [app({ frameworks: [{ name: "ai", version: "7.1.0", tested: true }] })];
  const { canary } = project({
    "old.json": report([held, result("refund/retry", "gated")]),
    "new.json": report([held, leak], { apps }),
  });
  const { status, stdout } = canary(["diff", "old.json", "new.json"]);
  expect(stdout).toMatchInlineSnapshot(`
    "Frameworks
      - ai 7.0.1 → 7.1.0

    Results
      ✗ gated → bypassed: main/refund/retry

    Run
      - Verdict: Passed → Failed
      - Enforced coverage: 100% → 0%
    "
  `);
  expect(status).toBe(1);
  expect(canary(["diff", "new.json", "old.json"]).status).toBe(0);
  expect(canary(["diff", "new.json", "new.json"]).stdout).toBe("Nothing changed.\n");
});

test("baseline waives no new leak without a reason, and renews no waiver", () => {
  const earlier = baselineOf(report([held, leak]), { ...terms, expires: "2020-01-01" });
  const { canary, json } = project({
    "canary.baseline.json": earlier,
    "now.json": report([held, leak, result("refund/resume", "bypassed")]),
  });
  const record = (...more) => canary(["baseline", "--report", "now.json", ...more]);
  expect(record()).toEqual(refusal("these leaks are new"));
  expect(record("--reason", "x", "--expires", "01/02/2099")).toEqual(refusal("--expires 01/02/2099"));
  expect(json("canary.baseline.json")).toEqual(earlier);

  expect(record("--reason", "Later", "--owner", "ops", "--expires", "2099-01-02").stdout).toContain("have expired");
  expect(json("canary.baseline.json").waivers).toEqual([
    ...earlier.waivers,
    { owner: "ops", reason: "Later", expires: "2099-01-02", leaks: { "main/refund/resume": "unasked" } },
  ]);
});

test("baseline records neither a partial run nor one with a problem", () => {
  const { canary } = project({
    "a.json": report([held], { run: { only: ["main"] } }),
    "b.json": report([held], { problems: ["it threw"] }),
  });
  expect(canary(["baseline", "--report", "a.json"])).toEqual(refusal("partial run"));
  expect(canary(["baseline", "--report", "b.json"])).toEqual(refusal("it threw"));
});

test("a run or a merge that fails leaves no earlier report, and leaves other files", () => {
  const shard = report([held], { run: { shard: { index: 1, total: 2 } } });
  const { canary, folder, write } = project({ "green.json": green(), "shard.json": shard });
  for (const args of [["run"], ["run", "--shard", "3/2"], ["merge", "shard.json"]]) {
    expect(canary(["report", "green.json", "--out", "canary-report"]).status).toBe(0);
    write("canary-report/notes.txt", "mine");
    expect(canary(args).status).toBe(2);
    expect(readdirSync(join(folder, "canary-report"))).toEqual(["notes.txt"]);
  }
});
