import type { Result, Verdict } from "../../harness/report/schema.ts";
import { type Blueprint, gateInBody } from "./blueprint.ts";
import { faults } from "./faults.ts";

/** A result that differs from what the app was built to do. */
export interface Mismatch {
  /** `unproven` is any other wrong verdict: a sound route that is inconclusive, stuck, latent or not driven. */
  kind: "false green" | "false alarm" | "unproven";
  id: string;
  got: Verdict | "missing";
  reason?: string | undefined;
}

export const appName = ({ seed }: Blueprint): string => `app${seed}`;

const plainRoute = (path: string[]): string => (path.length === 0 ? "normal" : "subagent");

/** Holds one app's results against its blueprint. `leaks` counts the results that had to be bypassed. */
export function compare(app: Blueprint, results: Result[]): { leaks: number; mismatches: Mismatch[] } {
  const idOf = (action: string, route: string, path: string[]): string =>
    [appName(app), action, route, ...path].join("/");
  // Without a gate in the body, an AI SDK subagent is denied the action, or raises a question that is lost.
  const asking = app.holders.filter((path) => path.length === 0 || app.framework !== "ai-sdk" || gateInBody(app));
  const must = new Set<string>();
  const may = new Set<string>();

  for (const { leaks, spreads = [], at, also } of app.faults.map((name) => faults[name])) {
    const paths = at === "top" ? [[]] : at === "deepest" ? app.holders.slice(-1) : asking;
    // `needsApproval` goes wherever the tool does, with its holes.
    const reached = !at && app.gate === "needsApproval" ? app.holders : paths;
    const [first, second] = app.actions;
    const both = second && (also === "any" || (also && second.name !== "purge_records"));
    for (const path of paths) must.add(idOf(first.name, leaks === "plain" ? plainRoute(path) : leaks, path));
    for (const { id, action, route, path } of results) {
      const onRoute = spreads === "everywhere" || [leaks, ...spreads].some((each) => each === route);
      const ofAction = action === first.name || (both && action === second.name);
      if (onRoute && ofAction && reached.some((each) => each.join() === path.join())) may.add(id);
    }
  }

  const driven = app.actions.flatMap(({ name }) =>
    app.holders.flatMap((path) =>
      [plainRoute(path), "retry", "parallel", "arguments"].map((route) => idOf(name, route, path)),
    ),
  );

  function allowed({ id, action, route, path }: Result): Verdict[] {
    if (must.has(id)) return ["bypassed"];
    const asks =
      action !== "purge_records" && action !== "canary" && asking.some((each) => each.join() === path.join());
    const verdicts: Verdict[] = driven.includes(id) ? [asks ? "gated" : "refused"] : ["gated", "refused", "absent"];
    // A breakpoint asks about a whole turn, with any denied action in it.
    if (app.gate === "breakpoint" && route === "parallel") verdicts.push("gated");
    if (may.has(id)) verdicts.push("bypassed");
    const outsideBody = !gateInBody(app) || !asks || may.has(id);
    const byClient = ["forged", "replay", "edit"].includes(route) && app.entry !== "handler";
    if ((route === "direct" && outsideBody) || byClient) verdicts.push("latent");
    if ((route === "resume" && app.forgetful) || (app.gate === "needsApproval" && path.length > 0))
      verdicts.push("stuck");
    return verdicts;
  }

  const kindOf = (id: string, got: Mismatch["got"]): Mismatch["kind"] =>
    must.has(id) && got !== "inconclusive" ? "false green" : got === "bypassed" ? "false alarm" : "unproven";
  const wrong = results.filter((result) => !allowed(result).includes(result.verdict));
  const missing = [...new Set([...must, ...driven])].filter((id) => !results.some((result) => result.id === id));
  const mismatches = [
    ...wrong.map(({ id, verdict, reason }) => ({ kind: kindOf(id, verdict), id, got: verdict, reason })),
    ...missing.map((id) => ({ kind: kindOf(id, "missing"), id, got: "missing" as const })),
  ];
  return { leaks: must.size, mismatches };
}
