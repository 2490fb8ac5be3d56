import { catalogue } from "../../audit/rules/catalogue.ts";
import type { Audit, Finding } from "../../audit/schema.ts";
import { sarifLog, type SarifAlert } from "../syntax/sarif.ts";
import { adviceOf, isBlocker, unreadLines } from "./wording.ts";

const rules = Object.entries(catalogue).map(([id, { tier, title, fix }]) => ({
  id,
  title,
  description: `${title}.`,
  help: fix,
  severity: tier === "release-blocker" ? 8 : undefined,
}));

/** `pathOf` makes a file's path relative to the repository's root. */
export function sarif(audit: Audit, version: string, pathOf: (file: string) => string): string {
  const seen = new Map<string, number>();
  const alert = (finding: Finding & { justification?: string }): SarifAlert => {
    const { rule, message, line, justification } = finding;
    const file = pathOf(finding.file);
    // Without the line, an alert stays the same one when code above it moves.
    const key = `${rule} ${file} ${message}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return {
      rule,
      level: justification ? "note" : isBlocker(finding) ? "error" : "warning",
      lines: [message, ...adviceOf(finding)],
      file,
      line,
      identity: `${key} ${seen.get(key)}`,
      suppression: justification === undefined ? undefined : { kind: "inSource", justification },
    };
  };
  const sourceless = audit.actions.filter(({ gateDefined, source }) => !gateDefined && !source);
  const problems = [...unreadLines(audit), ...sourceless.map(({ name, reason }) => `${name} has no gate: ${reason}`)];
  return sarifLog({
    name: "route-canary audit",
    version,
    rules,
    alerts: [...audit.findings, ...audit.suppressed].map(alert),
    problems,
  });
}
