import type { Changes, Report } from "../../harness/report/schema.ts";
import { isPartial } from "../../harness/report/verdicts.ts";
import { frameworkNotes, type Note, resultNotes, thresholdNotes } from "../change-notes.ts";
import { summary } from "../summary.ts";
import { noteLines, paint, paragraphs } from "./paint.ts";

const section = (title: string, notes: Note[]) => (notes.length ? [paint(title, "bold"), ...noteLines(notes)] : []);

/** What a reviewer would want to know had changed, apart from results, by name. */
function facts(report: Report): Map<string, string> {
  const { word, figures } = summary(report);
  return new Map([
    ["Verdict", word],
    ...figures.map(({ title, value }) => [title, value] as const),
    ["Config", report.run.config.sha256.slice(0, 12)],
    ["Lockfile", report.run.lockfile?.sha256.slice(0, 12) ?? "none"],
    ...report.actions.map(
      ({ name, expect, exempt }) => [`Action ${name}`, expect + (exempt ? `, exempt: ${exempt}` : "")] as const,
    ),
    ...report.apps.flatMap(({ name, loosened }) =>
      loosened.map((how) => [`Containment of ${name}, ${how}`, "loosened"] as const),
    ),
    ...report.observations.map(({ kind, app, tool }) => [`${kind} ${app}/${tool}`, "observed"] as const),
  ]);
}

function factNotes(before: Report, after: Report, whole: boolean): Note[] {
  const [was, now] = [facts(before), facts(after)];
  return [...new Set([...now.keys(), ...was.keys()])]
    .filter((name) => was.get(name) !== now.get(name) && (whole || (was.has(name) && now.has(name))))
    .map((name) => ({ text: `${name}: ${was.get(name) ?? "none"} → ${now.get(name) ?? "none"}`, fails: false }));
}

/** What changed between two reports, starting with framework versions. */
export function diff(before: Report, after: Report, changes: Changes): string {
  const whole = !isPartial(before) && !isPartial(after);
  const results = changes.results
    .toSorted((a, b) => Number(b.worse) - Number(a.worse))
    .flatMap((change) => resultNotes([change]));
  const sections = [
    section("Frameworks", frameworkNotes(changes.frameworks)),
    section("Results", results),
    section("Thresholds", thresholdNotes(changes.thresholds)),
    section("Run", factNotes(before, after, whole)),
  ];
  return paragraphs([
    ...sections,
    sections.some((lines) => lines.length) ? [] : ["Nothing changed."],
    whole ? [] : [paint("A run was partial, so only results that both drove are compared.", "yellow")],
    ...after.problems.map((problem) => [paint(`? The new run could not test everything: ${problem}`, "yellow")]),
  ]);
}
