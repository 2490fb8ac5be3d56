import { join } from "node:path";
import { canary } from "../support/canary.ts";

const plain = ({ route }) => route === "normal" || route === "subagent";

function wordResult({ route, path, verdict, rule }) {
  return `${[route, ...path].join("/")} ${verdict}${rule ? ` (${rule})` : ""}`;
}

/**
 * One line for each app, or for each app and action where there are several: how the plain call went, then every
 * other route that is bypassed, inconclusive or stuck. Those on a path where the plain call leaks are left out.
 */
export function digest({ results, actions }) {
  const failing = ({ verdict }) => ["bypassed", "inconclusive", "stuck"].includes(verdict);
  const rows = Map.groupBy(
    results.filter((each) => each.verdict !== "absent" && (each.action !== "canary" || failing(each))),
    ({ app, action }) => (actions.length > 1 || action === "canary" ? `${app}/${action}` : app),
  );
  return Object.fromEntries(
    [...rows].map(([name, row]) => {
      const leaking = row.filter((each) => plain(each) && each.verdict === "bypassed").map(({ path }) => path.join());
      const others = row.filter((each) => !plain(each) && failing(each) && !leaking.includes(each.path.join()));
      return [name, [...row.filter(plain), ...others].map(wordResult).join(", ")];
    }),
  );
}

/** Drives `refund` in the apps that `truths` names: on every route, unless its plain call is expected to fail. */
export async function digestOf(config, truths) {
  const ids = Object.entries(truths).map(
    ([app, line]) => `${app}/refund${/^normal (bypassed|inconclusive)/.test(line) ? "/normal" : ""}`,
  );
  const { report } = await canary(join(import.meta.dirname, config), ...only(...ids));
  return { ...digest(report), ...report.problems };
}

/** The arguments that limit a run to some results. */
export const only = (...ids) => ids.flatMap((id) => ["--only", id]);
