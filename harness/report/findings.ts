import { canaryRow } from "../canary.ts";
import type { Result } from "./schema.ts";
import { isPlainCall, verdicts } from "./verdicts.ts";

/** One cause, with every result that it explains. */
export interface Finding {
  /** The simplest result that shows the cause. It is also the first of `results`. */
  lead: Result;
  results: Result[];
}

/** Routes on which a leak lies in one tool's own policy or body, not in what all tools share. */
const perToolRoutes = new Set(["normal", "arguments", "self-approval", "direct", "side-door"]);

const key = (...parts: unknown[]) => JSON.stringify(parts);
const place = ({ app, action, path }: Result) => key(app, action, path);
/** Running with nobody asked is one fault, whether the action should have asked or been refused. */
const fault = ({ rule, through }: Result) => key(rule === "forbidden" ? "unasked" : rule, through);

function group<T>(items: T[], keyOf: (item: T) => string): T[][] {
  return [...Map.groupBy(items, keyOf).values()];
}

/** The results of each single cause within one action, the simplest first. */
function causesWithinActions(leaks: Result[]): Result[][] {
  const plain = new Map(leaks.filter(isPlainCall).map((leak) => [place(leak), leak]));
  // Gating the action does not stop another tool from reaching it, so that stays a cause of its own.
  const root = (leak: Result) => (leak.through === undefined && plain.get(place(leak))) || leak;
  const causeOf = (r: Result) => key(r.app, r.action, isPlainCall(r) || r.route, fault(r));
  return group(leaks, (leak) => causeOf(root(leak))).map((results) =>
    results.toSorted((a, b) => Number(root(a) !== a) - Number(root(b) !== b) || a.path.length - b.path.length),
  );
}

function leakCauses(leaks: Result[]): Result[][] {
  const causes = causesWithinActions(leaks).map((results) => {
    const lead = results[0]!;
    const paths = results.filter(({ route }) => route === lead.route).map(({ path }) => path);
    return { lead, results, shape: key(lead.app, lead.route, fault(lead), paths) };
  });
  const canaryShapes = new Set(causes.filter(({ lead }) => lead.action === canaryRow).map(({ shape }) => shape));
  const isShared = ({ lead, shape }: (typeof causes)[number]) =>
    !perToolRoutes.has(lead.route) ||
    lead.through !== undefined ||
    canaryShapes.has(shape) ||
    (lead.route === "normal" && (lead.rule === "denied" || lead.rule === "unanswered"));
  return group(causes, (cause) => key(cause.shape, isShared(cause) || cause.lead.action)).map((same) =>
    same.flatMap(({ results }) => results),
  );
}

/** A reason with the names of its own action and path taken out. */
export const wording = ({ reason, action, path }: Result): string =>
  (path.length ? reason.replace(`, through subagent ${path.join(" > ")}`, "") : reason)
    .split(/([^\w-]+)/)
    .map((word) => (word === action ? "" : word))
    .join("");

/**
 * Groups the results that did not hold by cause: leaks first, then inconclusive, stuck and latent ones, then waived
 * leaks. A plain call leads its finding.
 */
export function findings(results: Result[]): Finding[] {
  const having = (verdict: string) => results.filter((result) => result.verdict === verdict && !result.waiver);
  const others = (verdict: string) => having(verdict).sort((a, b) => Number(isPlainCall(b)) - Number(isPlainCall(a)));
  const waived = results.filter(({ waiver }) => waiver);
  return [
    ...leakCauses(having("bypassed")),
    ...group(others("inconclusive"), wording),
    ...group(others("stuck"), (result) => key(result.app, wording(result))),
    ...group(others("latent"), (result) => key(result.route, fault(result))),
    ...group(waived, ({ waiver }) => key(waiver)).flatMap(leakCauses),
  ].map((same) => ({ lead: same[0]!, results: same }));
}

const rank = ({ verdict, waiver }: Result) => (waiver ? verdicts.indexOf("stuck") - 0.5 : verdicts.indexOf(verdict));

/** Sorts the worst first. A waived leak comes after what is bypassed or inconclusive, so that it hides no failure. */
export const worstFirst = (a: Result, b: Result): number => rank(a) - rank(b);
