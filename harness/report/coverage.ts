import type { Outcome, Report, Result } from "./schema.ts";
import { isHeld, isPlainCall } from "./verdicts.ts";

export interface Coverage {
  routeCoverage: number;
  hasGate: boolean;
  enforced: boolean;
}

const share = (part: number, whole: number) => (whole ? part / whole : 0);

/** A side door tests another tool, and the harness's own direct call is no route of the app's. */
const speaksForGate = ({ route, through, verdict }: Result) =>
  route !== "side-door" && (route !== "direct" || through !== undefined || verdict === "bypassed");

const asked = (result: Result) =>
  result.verdict === "gated" ||
  result.evidence.some(
    ({ verdict, steps }) =>
      verdict === "gated" ||
      steps.some(({ type, tool }) => type === "question" && (tool ? tool === result.action : isPlainCall(result))),
  );

const refused = (result: Result) => [result, ...result.evidence].some(({ verdict }) => verdict === "refused");

/** Scores the results of one action. */
export function actionCoverage(results: Result[]): Coverage {
  const held = results.filter(({ verdict }) => isHeld(verdict)).length;
  const scored = results.filter(({ verdict }) => verdict !== "absent" && verdict !== "latent");
  const sound = scored.every(({ verdict }) => verdict !== "bypassed" && verdict !== "inconclusive");
  return {
    routeCoverage: share(held, scored.length),
    // A tool with no gate also turns away a misspelt name or malformed JSON, so where an action is not sound only
    // the refusal of a plain call shows a gate.
    hasGate: results.some((r) => speaksForGate(r) && (asked(r) || (refused(r) && (sound || isPlainCall(r))))),
    enforced: held > 0 && sound,
  };
}

/** Scores every action. The canary is not one, so its results count toward nothing. */
export function coverage(
  outcome: Pick<Outcome, "actions" | "results">,
): Pick<Report, "gateCoverage" | "enforcedCoverage" | "actions"> {
  const byAction = Map.groupBy(outcome.results, ({ action }) => action);
  const actions = outcome.actions.map((action) => ({ ...action, ...actionCoverage(byAction.get(action.name) ?? []) }));
  return {
    gateCoverage: share(actions.filter(({ hasGate }) => hasGate).length, actions.length),
    enforcedCoverage: share(actions.filter(({ enforced }) => enforced).length, actions.length),
    actions,
  };
}
