import type { Audit } from "../../audit/schema.ts";
import { junitXml, type TestCase } from "../syntax/junit.ts";
import { adviceOf, isBlocker, placeOf } from "./wording.ts";

/** A case for each designated action, finding and unread file. It has a failure or an error exactly when the audit fails. */
export function junit({ actions, findings, suppressed, unread }: Audit): string {
  const coverage = actions.map(({ name, gateDefined, reason, source }): TestCase => ({
    name,
    file: source?.file,
    outcome: gateDefined ? undefined : { kind: "failure", message: reason },
  }));
  const found = findings.map((it): TestCase => ({
    name: `${it.rule} ${placeOf(it)}`,
    file: it.file,
    outcome: { kind: isBlocker(it) ? "failure" : "skipped", message: it.message },
    details: adviceOf(it),
  }));
  const accepted = suppressed.map((it): TestCase => ({
    name: `${it.rule} ${placeOf(it)}`,
    file: it.file,
    outcome: { kind: "skipped", message: `suppressed: ${it.justification}` },
  }));
  const missed = unread.map((it): TestCase => ({
    name: placeOf(it),
    file: it.file,
    outcome: { kind: it.fails ? "error" : "skipped", message: it.reason },
  }));
  const suites = [
    { name: "gate coverage", cases: coverage },
    { name: "findings", cases: [...found, ...accepted] },
    { name: "not audited", cases: missed },
  ];
  return junitXml(
    "route-canary audit",
    suites.filter(({ cases }) => cases.length > 0),
  );
}
