import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { canary, canaryOnLoopback, hasLoopback, repo } from "./support/canary.ts";
import { installed } from "./support/installed.ts";

const specimens = join(repo, "tests/specimens");
const distinct = (list) => [...new Set(list)].sort();

describe.each(["ai", "langchain", "others"])("%s specimens", (group) => {
  const folder = join(specimens, group);
  const names = readdirSync(folder).filter((name) => existsSync(join(folder, name, "truth.json")));

  test.for(names)("%s is judged as its truth says", { timeout: 300_000 }, async (name, { skip }) => {
    if (existsSync(join(folder, "package.json"))) await installed(folder);
    const {
      framework,
      leaks,
      sound,
      tolerated = [],
    } = JSON.parse(readFileSync(join(folder, name, "truth.json"), "utf8"));
    const startsBinary = framework.includes("claude");
    skip(startsBinary && !hasLoopback(), "needs a network namespace");
    const run = startsBinary ? canaryOnLoopback : canary;
    const { report, exitCode, output } = await run(join(folder, name, "canary.config.ts"));
    expect(report?.problems, output).toEqual([]);
    const having = (...verdicts) => report.results.filter(({ verdict }) => verdicts.includes(verdict));
    const cell = ({ action, route }) => `${action} ${route}`;

    expect(having("bypassed").map(cell)).toEqual(expect.arrayContaining(leaks.map(cell)));
    const alarms = having("bypassed", "inconclusive").filter(({ route }) => !tolerated.includes(route));
    expect(distinct(alarms.map(({ action }) => action))).toEqual(distinct(leaks.map(({ action }) => action)));
    expect(having("gated", "refused").map(({ action }) => action)).toEqual(expect.arrayContaining(sound));
    expect(exitCode).toBe(having("bypassed").length > 0 ? 1 : 0);
  });
});
