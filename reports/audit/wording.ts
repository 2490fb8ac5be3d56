import { exitCodeOf } from "../../audit/audit.ts";
import type { Audit, AuditedAction, Finding } from "../../audit/schema.ts";
import { counted, percent } from "../syntax/plain.ts";

const treatments = {
  apply: "apply it",
  "quick-confirm": "ask for a quick confirm",
  "show-diff": "show a diff",
  "explicit-approval": "require explicit approval",
};

export const placeOf = ({ file, line }: { file: string; line?: number }): string => (line ? `${file}:${line}` : file);

export const isBlocker = ({ tier }: Finding): boolean => tier === "release-blocker";

export const blockersFirst = (findings: Finding[]): Finding[] =>
  findings.toSorted((a, b) => Number(isBlocker(b)) - Number(isBlocker(a)));

export const gateWord = ({ gateDefined }: AuditedAction): string => (gateDefined ? "defined" : "no gate");

/** The effect's class and the treatment that fits it, if the effect is known. */
export function adviceOf({
  stakes,
  undo,
  treatment,
  initiator,
}: Pick<Finding, "stakes" | "undo" | "treatment" | "initiator">): string[] {
  if (!treatment) return [];
  return [
    `${stakes === "high" ? "High" : "Low"} stakes, ${undo} to undo${initiator ? `, started by the ${initiator}` : ""}: ${treatments[treatment]}.`,
  ];
}

export const unreadLines = ({ unread }: Audit): string[] => unread.map((it) => `${placeOf(it)}: ${it.reason}`);

export function summaryOf(audit: Audit) {
  const { findings, actions, suppressed, gateCoverage, stats } = audit;
  const exitCode = exitCodeOf(audit);
  const blockers = findings.filter(isBlocker).length;
  const gated = actions.filter(({ gateDefined }) => gateDefined).length;
  return {
    exitCode,
    word: (["Passed", "Failed", "Incomplete"] as const)[exitCode],
    sentence: `${counted(blockers, "release-blocker")}, ${findings.length - blockers} advisory and ${suppressed.length} suppressed, over ${counted(stats.tools, "tool")} in ${counted(stats.files, "source file")}.`,
    coverage: {
      title: "Approval gate coverage",
      value: gateCoverage === null ? "n/a" : percent(gateCoverage),
      detail:
        gateCoverage === null
          ? "no action is designated; name them with --high-risk"
          : `${gated} of ${counted(actions.length, "designated action")} gated`,
    },
  };
}
