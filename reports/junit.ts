import { sourceFinder } from "../harness/report/actions.ts";
import type { Report, Result } from "../harness/report/schema.ts";
import { resultStatus } from "../harness/report/status.ts";
import { isHeld } from "../harness/report/verdicts.ts";
import { baselineFailures } from "./change-notes.ts";
import { fixFinder, rerunCommand, stepLine } from "./explanation.ts";
import { markOf } from "./matrix.ts";
import { gaps } from "./summary.ts";
import { junitXml, type TestCase, type TestSuite } from "./syntax/junit.ts";

function testCase(report: Report, result: Result, file?: string, fix?: string): TestCase {
  const name = [result.route, ...result.path].join(" > ") + (report.apps.length > 1 ? ` (${result.app})` : "");
  if (isHeld(result.verdict)) return { name, file };
  const status = resultStatus(result, report.run.strict);
  const steps = result.evidence[0]?.steps.map(stepLine) ?? [];
  return {
    name,
    file,
    outcome: {
      kind: (["skipped", "failure", "error"] as const)[status],
      message: `${markOf(result)}: ${result.reason}`,
    },
    details: status ? [...steps, ...(fix ? [`Fix: ${fix}`] : []), `Rerun: ${rerunCommand(report, result)}`] : [],
  };
}

/** A suite for each action and a case for each route. Only a route that held passes, and a run that fails has a case that does. */
export function testSuites(report: Report): TestSuite[] {
  const [sourceOf, fixOf] = [sourceFinder(report), fixFinder(report)];
  const suites = [...Map.groupBy(report.results, ({ action }) => action)].map(([name, results]) => ({
    name,
    cases: results.map((result) => testCase(report, result, sourceOf(result)?.file, fixOf(result))),
  }));
  const others: TestCase[] = [
    ...baselineFailures(report).map((message, i) => ({
      name: `baseline ${i + 1}`,
      outcome: { kind: "failure" as const, message },
    })),
    ...gaps(report).map((message, i) => ({
      name: `not tested ${i + 1}`,
      outcome: { kind: "error" as const, message },
    })),
  ];
  return [...suites, ...(others.length ? [{ name: "route-canary", cases: others }] : [])];
}

export const junit = (report: Report): string => junitXml("route-canary", testSuites(report));
