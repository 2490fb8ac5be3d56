import { catalogue } from "../../audit/rules/catalogue.ts";
import type { Audit } from "../../audit/schema.ts";
import { paint, paragraphs } from "../terminal/paint.ts";
import { adviceOf, blockersFirst, gateWord, isBlocker, placeOf, summaryOf, unreadLines } from "./wording.ts";

export function terminal(audit: Audit): string {
  const { exitCode, word, sentence, coverage } = summaryOf(audit);
  const findings = blockersFirst(audit.findings);
  return paragraphs([
    audit.actions.map((it) =>
      paint(
        `${it.gateDefined ? "✓" : "✗"} ${it.name}: ${gateWord(it)}: ${it.reason}`,
        it.gateDefined ? "green" : "red",
      ),
    ),
    ...findings
      .filter(isBlocker)
      .map((it) => [
        paint(`${it.tier} ${it.rule} ${placeOf(it)}`, ["red", "bold"]),
        ...[it.message, ...adviceOf(it), catalogue[it.rule].fix].map((line) => paint(`  ${line}`)),
      ]),
    findings
      .filter((it) => !isBlocker(it))
      .map((it) => paint(`${it.tier} ${it.rule} ${placeOf(it)}: ${it.message}`, "yellow")),
    audit.suppressed.map((it) => paint(`suppressed ${it.rule} ${placeOf(it)}: ${it.justification}`, "dim")),
    audit.observations.map(({ kind, tool, detail }) => paint(`- ${kind}: ${tool}: ${detail}`)),
    unreadLines(audit).map((line) => paint(`? not audited in full: ${line}`, "yellow")),
    [
      paint(`${word}. ${sentence}`, ["bold", (["green", "red", "yellow"] as const)[exitCode]]),
      `${coverage.title} ${coverage.value}: ${coverage.detail}`,
    ],
  ]);
}
