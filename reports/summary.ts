import { findings } from "../harness/report/findings.ts";
import type { Report } from "../harness/report/schema.ts";
import { breaksBaseline, droveNothing, type ExitCode, exitStatus, unprovenActions } from "../harness/report/status.ts";
import { isPartial } from "../harness/report/verdicts.ts";
import { counted, listed, percent } from "./syntax/plain.ts";

export interface Summary {
  exitCode: ExitCode;
  word: "Passed" | "Passed in part" | "Failed" | "Not proven";
  sentence: string;
  /** Set when the run drove only some results. */
  partial?: string;
  /** Empty for a partial run. */
  figures: { title: string; value: string; detail: string }[];
}

function sentence(report: Report, exitCode: ExitCode): string {
  const all = findings(report.results);
  const count = (verdict: string) => all.filter(({ lead }) => lead.verdict === verdict && !lead.waiver).length;
  const leaking = new Set(report.results.filter((r) => r.verdict === "bypassed" && !r.waiver).map((r) => r.action));
  const some = (number: number, noun: string, rest = "") => number > 0 && counted(number, noun) + rest;
  const parts = [
    some(count("bypassed"), "leak", `, in ${listed(leaking, 3)}`),
    breaksBaseline(report) && "the baseline does not hold",
    some(report.problems.length, "problem", " kept part of the run from being tested"),
    some(count("inconclusive"), "inconclusive finding"),
    some(unprovenActions(report).length, "action", " with no route that held"),
    some(count("stuck"), "stuck finding"),
    report.run.strict && some(count("latent"), "latent finding"),
    some(all.filter(({ lead }) => lead.waiver).length, "waived leak", " still open"),
    report.results.length === 0 && "nothing was driven",
  ].filter(Boolean);
  const waived = report.results.some(({ waiver }) => waiver);
  if (exitCode === 0 && report.results.length)
    parts.unshift(waived ? "no new leak" : "no route that was driven skips approval");
  return `${parts.join("; ")}.`.replace(/^./, (first) => first.toUpperCase());
}

function figures({ actions, gateCoverage, enforcedCoverage }: Report): Summary["figures"] {
  const of = (some: unknown[]) => `${some.length} of ${counted(actions.length, "action")}`;
  return [
    {
      title: "Gate coverage",
      value: percent(gateCoverage),
      detail: `${of(actions.filter((a) => a.hasGate))} with a gate`,
    },
    {
      title: "Enforced coverage",
      value: percent(enforcedCoverage),
      detail: `${of(actions.filter((a) => a.enforced))} with no route open or untested`,
    },
  ];
}

/** The verdict on a whole run, in the words that every format uses. */
export function summary(report: Report): Summary {
  const exitCode = exitStatus(report);
  const { shard, only } = report.run;
  const scope = [shard && `shard ${shard.index} of ${shard.total}`, only?.length && `only ${listed(only, 3)}`];
  const partial = isPartial(report)
    ? `Partial run (${scope.filter(Boolean).join("; ")}): it says nothing of other results, and scores no coverage.`
    : undefined;
  return {
    exitCode,
    word: ([partial ? "Passed in part" : "Passed", "Failed", "Not proven"] as const)[exitCode],
    sentence: sentence(report, exitCode),
    partial,
    figures: partial ? [] : figures(report),
  };
}

/** What kept part of the run from being tested, apart from inconclusive results. */
export function gaps(report: Report): string[] {
  const unproven = unprovenActions(report);
  const advice = "Check that an entry in the config reaches it, and see why its routes are absent or inconclusive.";
  if (droveNothing(report) && report.problems.length === 0)
    return ["Nothing was driven. Check the actions in the config, and the id after --only."];
  return [...report.problems, ...(unproven.length ? [`No route held for ${listed(unproven)}. ${advice}`] : [])];
}

/** What a reader must know to weigh a pass. */
export const caveats = ({ apps }: Report): string[] =>
  apps.flatMap(({ name, loosened, frameworks }) => [
    ...loosened.map((how) => `Containment was loosened for ${name}: ${how}`),
    ...frameworks
      .filter(({ tested }) => !tested)
      .map((f) => `${name} uses ${f.name} ${f.version}, outside the tested range`),
  ]);
