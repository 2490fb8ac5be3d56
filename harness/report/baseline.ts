import { compare, drivenBy, snapshot } from "./changes.ts";
import { findings } from "./findings.ts";
import type { Baseline, Comparison, Digest, Report, Result, Waiver } from "./schema.ts";

export type WaiverTerms = Omit<Waiver, "leaks">;

/** A baseline, and the file that it came from. */
export interface BaselineFile extends Digest {
  content: Baseline;
}

/** A waiver accepts one way of leaking. Another rule, or another tool, on the same route is a new leak. */
const cause = ({ rule, through }: Result) => `${rule ?? "bypassed"}${through ? ` through ${through}` : ""}`;

export const withoutWaiver = ({ waiver: _waiver, ...result }: Result): Result => result;

const leaksById = (report: Report) =>
  new Map(report.results.filter(({ verdict }) => verdict === "bypassed").map((leak) => [leak.id, cause(leak)]));

/** Holds a report against a baseline, on the day that the run started: marks waived leaks, and adds the comparison. */
export function applyBaseline(report: Report, { content, ...digest }: BaselineFile): Report {
  const drove = drivenBy(report);
  const leaking = leaksById(report);
  const waived = new Map<string, WaiverTerms>();
  const lapsed: Comparison["lapsed"] = [];
  for (const { leaks, ...terms } of content.waivers) {
    const ids = Object.keys(leaks).filter((id) => drove?.(id) ?? true);
    const { live = [], stale = [] } = Object.groupBy(ids, (id) => (leaking.get(id) === leaks[id] ? "live" : "stale"));
    if (stale.length) lapsed.push({ ...terms, why: "stale", ids: stale });
    if (terms.expires >= report.run.startedAt.slice(0, 10)) for (const id of live) waived.set(id, terms);
    else if (live.length) lapsed.push({ ...terms, why: "expired", ids: live });
  }
  return {
    ...report,
    results: report.results.map((result) =>
      waived.has(result.id) ? { ...result, waiver: waived.get(result.id) } : result,
    ),
    baseline: {
      ...digest,
      changes: compare(content, snapshot(report), drove),
      lapsed,
      ...(report.run.shard && { content }),
    },
  };
}

/** The earlier waivers, cut down to the leaks that are still there, and the leaks that none of them names. */
export function carryWaivers(report: Report, earlier: Waiver[]): { kept: Waiver[]; unwaived: Result[] } {
  const leaking = leaksById(report);
  const kept = earlier
    .map((waiver) => ({
      ...waiver,
      leaks: Object.fromEntries(Object.entries(waiver.leaks).filter(([id, how]) => leaking.get(id) === how)),
    }))
    .filter(({ leaks }) => Object.keys(leaks).length > 0);
  const named = new Set(kept.flatMap(({ leaks }) => Object.keys(leaks)));
  return { kept, unwaived: report.results.filter(({ id }) => leaking.has(id) && !named.has(id)).map(withoutWaiver) };
}

/** One waiver for each cause, so that each can get its own owner and date. */
export const waive = (leaks: Result[], terms: WaiverTerms): Waiver[] =>
  findings(leaks).map(({ results }) => ({
    ...terms,
    leaks: Object.fromEntries(results.map((leak) => [leak.id, cause(leak)])),
  }));
