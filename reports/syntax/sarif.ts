import { createHash } from "node:crypto";
import type { Location, Log, Result } from "sarif";
import { plain } from "./plain.ts";

export interface SarifRule {
  id: string;
  title: string;
  description: string;
  help: string;
  /** 0 to 10. Left out for a rule that is not about security. */
  severity?: number;
  tags?: string[];
}

/** Every string but `rule` is untrusted text. */
export interface SarifAlert {
  rule: string;
  level: "error" | "warning" | "note";
  lines: string[];
  /** Relative to the repository's root. */
  file: string;
  line: number;
  /** Stays the same from run to run while this is the same alert. */
  identity: string;
  /** The steps that lead to it. */
  flow?: string[];
  /** Why it is accepted. */
  suppression?: { kind: "inSource" | "external"; justification: string };
}

export interface SarifRun {
  name: string;
  version: string;
  rules: SarifRule[];
  alerts: SarifAlert[];
  /** What kept the run from being complete. */
  problems?: string[];
}

/** In a SARIF message, brackets make a link and braces a placeholder (sections 3.11.5 and 3.11.6). */
const message = (...lines: string[]) => ({
  text: lines
    .map((line) =>
      plain(line)
        .replace(/[\\[\]]/g, "\\$&")
        .replace(/[{}]/g, "$&$&"),
    )
    .join("\n"),
});

function result({ rule, level, lines, file, line, identity, flow, suppression }: SarifAlert): Result {
  const uri = file.toWellFormed().split("/").map(encodeURIComponent).join("/");
  const location: Location = { physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } };
  const steps = flow?.map((step) => ({ location: { ...location, message: message(step) } }));
  return {
    ruleId: rule,
    level,
    message: message(...lines),
    locations: [location],
    // The only fingerprint that GitHub reads.
    partialFingerprints: { primaryLocationLineHash: createHash("sha256").update(identity).digest("hex").slice(0, 32) },
    codeFlows: steps?.length ? [{ threadFlows: [{ locations: steps }] }] : undefined,
    suppressions: suppression && [{ ...suppression, justification: plain(suppression.justification) }],
  };
}

/** A SARIF 2.1.0 log with the fields that GitHub code scanning needs. */
export function sarifLog({ name, version, rules, alerts, problems = [] }: SarifRun): string {
  const descriptors = rules.map(({ id, title, description, help, severity, tags = [] }) => ({
    id,
    shortDescription: { text: title },
    fullDescription: { text: description },
    help: { text: help },
    properties: severity ? { tags: ["security", ...tags], "security-severity": severity.toFixed(1) } : { tags },
  }));
  const log: Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name, version, rules: descriptors } },
        invocations: [
          {
            executionSuccessful: problems.length === 0,
            toolExecutionNotifications: problems.map((problem) => ({ level: "error", message: message(problem) })),
          },
        ],
        results: alerts.map(result),
      },
    ],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}
