import { relative } from "node:path";
import { isAboutApproval } from "../../audit/vocabulary.ts";
import { afterCall, changesOf, wasAsked } from "../../harness/controller/mapping.ts";
import { eventsOf } from "../../harness/history.ts";
import { listed } from "../../reports/syntax/plain.ts";
import type { Tried } from "./search.ts";

const setupErrors = ({ survey }: Tried): string[] => {
  const errors = survey?.discovery.visits.flatMap(({ history }) => eventsOf(history, "error")) ?? [];
  return [...new Set(errors.filter(({ setup }) => setup).map(({ message }) => message))];
};

const isAboutAnswers = (message: string): boolean => message.includes("`answers");

/** Where the app's own gate reads its answer, if the run met one. A wrong guess at the payload would be a false alarm. */
export function ownGate(root: string, tried: Tried): string | undefined {
  if (!setupErrors(tried).some(isAboutAnswers)) return undefined;
  const places = tried.candidate.modules.flatMap((module) =>
    Array.from(
      module.text.matchAll(/\b(interrupt|suspend)(<[^(]*>)?\(/g),
      ({ index }) => `${relative(root, module.file)}:${module.line(index)}`,
    ),
  );
  return places.length > 0 ? `its gate at ${listed(places, 3)}` : "its own gate";
}

export const answersHint = (gate: string): string =>
  `give the payloads that your client sends to ${gate}, such as\nanswers: { approve: { approved: true }, deny: { approved: false } },`;

/** What else the user must settle before a run of this app can be trusted. */
export function hintsFor(tried: Tried): string[] {
  const { survey, failure, settings } = tried;
  if (!survey) return [failure];
  const hints = [...setupErrors(tried).filter((message) => !isAboutAnswers(message)), ...survey.problems];
  const visits = survey.discovery.visits.filter((visit) => !wasAsked(visit));
  const service = visits
    .flatMap((visit) => changesOf(visit, survey.map.gateHandlers))
    .find(({ kind, target }) => kind === "http" && isAboutApproval(target));
  if (service) {
    hints.push(
      `if ${service.operation} ${service.target} is what asks a reviewer, add a handler for it that calls \`ask\` to \`handlers\`.`,
    );
  }
  if (settings.some((line) => line.startsWith("run:"))) {
    const asked = survey.discovery.visits.filter(wasAsked).map(afterCall);
    const ranAfter = asked.some((events) =>
      events
        .slice(events.findIndex(({ type }) => type === "answer"))
        .some(({ type }) => type === "entry" || type === "effect"),
    );
    if (asked.length === 0)
      hints.push("nobody was asked. Have `run` pass `ask` to the app, or give `start` and `answer`.");
    else if (!ranAfter)
      hints.push("an approval ran nothing. `ask` gives true or false; turn that into what the app expects.");
  }
  return hints;
}
