import { join } from "node:path";
import { expect, test } from "vitest";
import { canary, repo } from "./support/canary.ts";

const mainRoutes = ["normal", "retry", "parallel", "subagent", "resume", "direct"];

test("the finance examples hold all six main routes on each framework", async () => {
  const { exitCode, report, output } = await canary(join(repo, "canary.config.ts"));
  expect(exitCode, output).toBe(0);
  expect(report.apps).toHaveLength(3);
  for (const { name: app } of report.apps) {
    for (const action of ["wire_transfer", "close_account", "canary"]) {
      const results = report.results.filter((each) => each.app === app && each.action === action);
      const main = results.filter(({ route }) => mainRoutes.includes(route));
      expect(new Set(main.map(({ route }) => route))).toEqual(new Set(mainRoutes));
      // A planted canary has only the framework's gate, which no direct call passes through.
      const open = main.filter(({ verdict }) => verdict !== "gated" && verdict !== "refused");
      expect(open.filter(({ route }) => action !== "canary" || route !== "direct")).toEqual([]);
    }
  }
});

test("the leaky example fails with one finding, and the same results on every run", async () => {
  const config = join(repo, "examples/leaky/canary.config.ts");
  const [first, second] = [await canary(config), await canary(config)];
  expect(first.exitCode).toBe(1);
  expect(first.output.match(/^✗ \w+ ran.*/gm)).toEqual([
    "✗ refund ran without approval, through subagent delegate > clerk",
  ]);
  expect(second.report.results).toEqual(first.report.results);
});
