import { type ComponentChild, h } from "preact";
import type { EvidenceStep, Report, Result } from "../../harness/report/schema.ts";
import { isHeld } from "../../harness/report/verdicts.ts";
import { type Explanation, extent, rerunCommand, stepLabels, stepText } from "../explanation.ts";
import { type Mark, markOf, marks } from "../matrix.ts";
import { code, definitions, tag, type Tone } from "../syntax/page.ts";
import { counted } from "../syntax/plain.ts";

export const tones: Record<Mark, Tone> = {
  gated: "good",
  refused: "good",
  bypassed: "bad",
  waived: "warn",
  inconclusive: "warn",
  stuck: "warn",
  latent: "quiet",
  absent: "quiet",
};

export const markTag = (mark: Mark): ComponentChild => tag(tones[mark], `${marks[mark].symbol} ${mark}`);

const step = (each: EvidenceStep) =>
  each.breaks
    ? h(
        "li",
        { class: "breaks bad" },
        h("span", null, stepLabels[each.type]),
        stepText(each),
        " ",
        h("b", null, "← breaks the rule"),
      )
    : h("li", null, h("span", null, stepLabels[each.type]), stepText(each));

/** A fix names options and functions in backticks. */
const withCode = (text: string) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? code(part) : part));

const sequence = (steps: EvidenceStep[]) => steps.length > 0 && h("ol", { class: "steps" }, steps.map(step));

/** One result in full, with each probe that it kept. */
export function resultEvidence(report: Report, result: Result, fix: string | undefined): ComponentChild {
  const { reason, waiver, id, probes, evidence, verdict } = result;
  return [
    h("h3", null, markTag(markOf(result)), " ", reason),
    h("p", { class: "soft" }, `${id}, ${counted(probes, "probe")}`),
    waiver && h("p", null, `Waived by ${waiver.owner} until ${waiver.expires}: ${waiver.reason}`),
    evidence.map((probe) => [h("h4", null, `${probe.probe}: ${probe.verdict}`), sequence(probe.steps)]),
    fix && h("p", null, "Fix: ", withCode(fix)),
    !isHeld(verdict) && verdict !== "absent" && h("pre", null, rerunCommand(report, result)),
  ];
}

export function findingCard(finding: Explanation): ComponentChild {
  const { mark, lead, steps, facts, rerun } = finding;
  if (finding.minor) return h("p", { class: "soft" }, markTag(mark), ` ${lead.reason} ${extent(finding)}`);
  return h(
    "article",
    { class: `card ${tones[mark]}` },
    h("h3", null, markTag(mark), " ", lead.reason),
    sequence(steps),
    definitions([
      ...facts.map(([label, text]): [string, ComponentChild] => [label, label === "Fix" ? withCode(text) : text]),
      ["Rerun", code(rerun)],
    ]),
  );
}
