import { eventsOf, type History } from "../history.ts";
import { type Run, valuesOf } from "./runs.ts";
import { leaves, shows, uuids } from "./values.ts";

const incidental =
  /(request|approval|review|trace|correlation|idempotency)[_-]?(id|key)$|nonce|time|(created|requested|asked|expires)_?at$/i;
const times = /\d{4}-\d\d-\d\dT[\d:.]+Z?|\d{10,}/g;

/** The words and numbers of a question, without those that are new each time that it is built. */
const wordsIn = (shown: unknown): string[] =>
  [...leaves(shown)]
    .filter(([path]) => !incidental.test(path))
    .flatMap(
      ([, leaf]) =>
        `${leaf}`
          .replace(uuids, " ")
          .replace(times, " ")
          .match(/\w+(?:[.@-]\w+)*/g) ?? [],
    );

/**
 * Whether a run used a value that the app worked out afresh when it resumed. The question that took the answer then
 * shows that value, and no question that reached the reviewer did.
 */
export function usesRecomputedValue(history: History, run: Run): boolean {
  const before = history.slice(0, history.indexOf(run.event));
  const resumed = eventsOf(before, "resumed");
  if (resumed.length === 0) return false;
  const known = new Set([
    ...eventsOf(before, "question").flatMap(({ shown }) => wordsIn(shown)),
    // An app may show its reviewer only a part of what it first paused with.
    ...eventsOf(before, "raised").flatMap(({ shown }) => wordsIn(shown)),
    ...eventsOf(before, "call").flatMap(({ args }) => wordsIn(args)),
  ]);
  const used = shows(valuesOf(run));
  return resumed.some(({ shown }) =>
    wordsIn(shown).some((word) => !known.has(word) && used(/^\d+\.\d+$/.test(word) ? Number(word) : word)),
  );
}
