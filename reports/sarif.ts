import type { Report } from "../harness/report/schema.ts";
import { baselineAdvice, baselineFailures } from "./change-notes.ts";
import { type Explanation, explanations, stepLine } from "./explanation.ts";
import { controlsOf, rules } from "./rules.ts";
import { gaps } from "./summary.ts";
import { type SarifAlert, sarifLog, type SarifRule } from "./syntax/sarif.ts";

const help = "The alert gives the usual fix, and the command that drives this one route again.";

const sarifRules: SarifRule[] = [
  ...Object.entries(rules).map(([id, text]) => ({
    id,
    title: text.title,
    description: `${text.rule} Evidence for ${controlsOf(text)}.`,
    help,
    severity: 8,
    tags: text.cwe.map((cwe) => `external/cwe/cwe-${cwe}`),
  })),
  // GitHub ranks an alert by its rule's severity, so only a leak may carry one.
  {
    id: "latent",
    title: "A rule broke where the app is not exposed",
    description: "It becomes a leak if the app comes to expose this route.",
    help,
  },
  {
    id: "inconclusive",
    title: "A route could not be tested",
    description: "Nothing shows that the gate holds on this route.",
    help,
  },
  { id: "stuck", title: "An approval does not run the action", description: "The route is safe, but broken.", help },
  {
    id: "baseline",
    title: "The run is worse than its baseline",
    description: "A route no longer holds, a gate is looser, or a waiver has lapsed.",
    help: baselineAdvice,
  },
];

const alert = ({ lead, status, facts, rerun, place, steps }: Explanation): SarifAlert => ({
  rule: lead.verdict === "bypassed" ? (lead.rule ?? "unasked") : lead.verdict,
  level: status ? "error" : "warning",
  lines: [lead.reason, ...facts.map((fact) => fact.join(": ")), `Rerun: ${rerun}`],
  ...place,
  identity: lead.id,
  flow: steps.map(stepLine),
  suppression: lead.waiver && { kind: "external", justification: lead.waiver.reason },
});

/** One alert for each finding. A latent one is an alert only where it fails the run. */
export function sarif(report: Report): string {
  const found = explanations(report).filter(({ minor }) => !minor);
  const file = report.baseline?.file ?? report.run.config.file;
  const drift = baselineFailures(report).map((text): SarifAlert => ({
    rule: "baseline",
    level: "error",
    lines: [text],
    file,
    line: 1,
    identity: text,
  }));
  const alerts = [...found.map(alert), ...drift];
  return sarifLog({
    name: "route-canary",
    version: report.run.version,
    rules: sarifRules,
    alerts,
    problems: gaps(report),
  });
}
