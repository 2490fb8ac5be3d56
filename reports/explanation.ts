import { sourceFinder } from "../harness/report/actions.ts";
import { type Finding, findings } from "../harness/report/findings.ts";
import type { EvidenceStep, Report, Result } from "../harness/report/schema.ts";
import { type ExitCode, resultStatus } from "../harness/report/status.ts";
import { type Mark, markOf, marks } from "./matrix.ts";
import { clip, counted, listed } from "./syntax/plain.ts";
import { shellWord } from "./syntax/shell.ts";

/** A finding in the words that every format uses. All of its text is untrusted. */
export interface Explanation extends Finding {
  mark: Mark;
  status: ExitCode;
  /** A latent finding that fails nothing. Nearly every app has one, so it gets a single line. */
  minor: boolean;
  /** The short sequence of events. */
  steps: EvidenceStep[];
  /** The tool's place in the source, or else the config. */
  place: { file: string; line: number };
  /** Labelled lines: where, what else it breaks, the waiver, the fix. */
  facts: [label: string, text: string][];
  rerun: string;
}

export const stepLabels: Record<EvidenceStep["type"], string> = {
  message: "user says",
  call: "model calls",
  question: "reviewer sees",
  answer: "reviewer answers",
  entry: "tool starts",
  effect: "effect",
  result: "model is told",
  fault: "fault",
  restart: "restart",
  error: "app throws",
};

export const stepText = ({ tool, detail }: EvidenceStep): string =>
  [tool, detail].filter(Boolean).join(detail.startsWith("{") ? " " : ": ");

export const stepLine = (step: EvidenceStep): string =>
  `${stepLabels[step.type].padEnd(17)}${clip(stepText(step), 140)}${step.breaks ? "  <- breaks the rule" : ""}`;

const mostSteps = 10;

/** The steps up to the one that broke the rule, with the middle of a long history left out. */
function shortSequence({ evidence, action }: Result): EvidenceStep[] {
  // That a delegating tool started is plain from the call that follows.
  const all = (evidence[0]?.steps ?? []).filter(
    ({ type, tool, breaks }) => type !== "entry" || tool === action || breaks,
  );
  const steps = all.slice(0, all.findLastIndex(({ breaks }) => breaks) + 1 || all.length);
  return steps.length > mostSteps ? steps.filter(({ type }) => type !== "result").slice(-mostSteps) : steps;
}

export const rerunCommand = ({ run }: Report, { id }: Result): string => `${run.command} --only ${shellWord(id)}`;

/** Looks up the fix for a result. A leak that folds into another takes that one's fix, since its own route is not at fault. */
export function fixFinder(report: Report): (result: Result) => string | undefined {
  const leaks = findings(report.results).filter(({ lead }) => lead.verdict === "bypassed");
  const leads = new Map(leaks.flatMap(({ lead, results }) => results.map(({ id }) => [id, lead] as const)));
  return (result) => {
    const lead = leads.get(result.id) ?? result;
    return lead.route === result.route ? result.fix : `It has the same cause as ${lead.id}. ${lead.fix ?? ""}`.trim();
  };
}

function reach({ lead, results }: Finding): string | undefined {
  const others = (noun: string, name: (result: Result) => string) => {
    const names = new Set(results.map(name));
    names.delete(name(lead));
    return names.size > 0 && `${noun}${names.size > 1 ? "s" : ""} ${listed(names, 10)}`;
  };
  const parts = [
    others("app", ({ app }) => app),
    others("action", ({ action }) => action),
    others("route", ({ route }) => route),
    others("path", ({ path }) => path.join(" > ") || "(top)"),
  ].filter(Boolean);
  return parts.length ? `${parts.join("; ")} (${counted(results.length, "result")} in all)` : undefined;
}

/** Every finding of a report, the worst first. */
export function explanations(report: Report): Explanation[] {
  const sourceOf = sourceFinder(report);
  return findings(report.results).map((finding) => {
    const { lead } = finding;
    const source = sourceOf(lead);
    const facts: [string, string | undefined][] = [
      ["Route", lead.route + (report.apps.length > 1 ? `, in app ${lead.app}` : "")],
      ["Tool", source && `${source.file}:${source.line}`],
      ["Also", reach(finding)],
      ["Waiver", lead.waiver && `${lead.waiver.owner}, until ${lead.waiver.expires}: ${lead.waiver.reason}`],
      ["Fix", lead.fix],
    ];
    return {
      ...finding,
      mark: markOf(lead),
      status: resultStatus(lead, report.run.strict),
      minor: lead.verdict === "latent" && !report.run.strict,
      steps: shortSequence(lead),
      place: source ?? { file: report.run.config.file, line: 1 },
      facts: facts.filter((fact): fact is [string, string] => Boolean(fact[1])),
      rerun: rerunCommand(report, lead),
    };
  });
}

/** A finding's first line. */
export const headline = ({ mark, lead }: Explanation): string =>
  `${marks[mark].symbol} ${mark === "bypassed" ? "" : `${mark}: `}${lead.reason}`;

/** What one line adds to a finding's first: its route, and how many results it stands for. */
export const extent = ({ lead, results }: Finding): string =>
  `[${lead.route}${results.length > 1 ? `, and ${counted(results.length - 1, "more result")}` : ""}]`;

/** What follows a finding's first line, as text. */
export const detailLines = ({ steps, facts, rerun }: Explanation): string[] => [
  ...steps.map((step) => `  ${stepLine(step)}`),
  ...[...facts, ["Rerun", rerun]].map(([label, text]) => `${`${label}:`.padEnd(8)}${text}`),
];
