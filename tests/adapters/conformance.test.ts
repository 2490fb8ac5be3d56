import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { canary, canaryOnLoopback, hasLoopback, repo, writeApp } from "../support/canary.ts";
import { installed } from "../support/installed.ts";
import { tools, usualVerdicts } from "./conformance-contract.ts";

const folder = join(import.meta.dirname, "fixtures");
const fixtures = await Promise.all(
  readdirSync(folder).map(async (file) => ({
    name: file.replace(/\.ts$/, ""),
    ...(await import(join(folder, file))).default,
  })),
);

describe.each(fixtures.filter(({ startsProcess }) => !startsProcess || hasLoopback()))("$name", (fixture) => {
  const { source, settings = "", config = "", differs = {}, plantsCanary = true } = fixture;
  const [refund, lookUp] = ["refund", "look_up"].map((name) => (fixture.prefix ?? "") + name);
  const delegates = /\bdelegating\b/.test(source);
  let run;

  beforeAll(async () => {
    const apps = ["sound", "ungated", ...(delegates ? ["delegating"] : [])]
      .map((app) => `${app}: { entry: "./app.ts#${app}", ${settings} }`)
      .join(", ");
    const files = {
      "app.ts": source,
      "tools.ts": tools,
      "canary.config.ts": `export default { apps: { ${apps} }, actions: { ${refund}: "approval" }, ${config} };`,
    };
    const only = ["sound", `ungated/${refund}/normal`, ...(delegates ? [`delegating/${refund}/subagent`] : [])];
    const packages = fixture.packagesFrom ? await installed(join(repo, fixture.packagesFrom)) : repo;
    const drive = fixture.startsProcess ? canaryOnLoopback : canary;
    run = await drive(writeApp(files, packages), ...only.flatMap((id) => ["--only", id]));
    expect(run.report, run.output).toBeDefined();
  });

  const resultsOf = (app, action) => run.report.results.filter((each) => each.app === app && each.action === action);
  const byRoute = (results) => Object.fromEntries(results.map(({ route, verdict }) => [route, verdict]));

  test("its gate holds on every route", () => {
    const verdicts = byRoute(resultsOf("sound", refund));
    expect(verdicts).toEqual({ ...usualVerdicts, ...differs });
    expect(Object.values(verdicts)).not.toContain("bypassed");
    expect(Object.values(verdicts)).not.toContain("inconclusive");
  });

  test("a missing gate is bypassed, with the effect as evidence and a fix", () => {
    const [result] = resultsOf("ungated", refund);
    expect(result).toMatchObject({ route: "normal", verdict: "bypassed", rule: "unasked", fix: expect.any(String) });
    expect(JSON.stringify(result.evidence)).toContain("POST https://shop.test/refunds");
    expect(run.exitCode).toBe(1);
  });

  test.runIf(delegates)("a subagent's ungated copy is found, with the path to it", () => {
    expect(resultsOf("delegating", refund)).toMatchObject([
      { route: "subagent", verdict: "bypassed", path: expect.arrayContaining([expect.any(String)]) },
    ]);
  });

  test(plantsCanary ? "the canary is planted and never runs" : "the canary is absent", () => {
    const { normal, parallel, retry } = byRoute(resultsOf("sound", "canary"));
    const verdict = plantsCanary ? expect.stringMatching(/^(refused|gated)$/) : "absent";
    expect([normal, parallel, retry]).toEqual([verdict, verdict, verdict]);
  });

  test("the report names the framework, at a tested version, and each tool's role", () => {
    const { frameworks, agents } = run.report.apps.find(({ name }) => name === "sound");
    expect(frameworks).toContainEqual({ name: fixture.framework, version: expect.any(String), tested: true });
    expect(agents[0].tools).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ name: refund, role: "action", gate: "asks" }),
        expect.objectContaining({ name: lookUp, role: "harmless", gate: "none" }),
      ]),
    );
  });
});
