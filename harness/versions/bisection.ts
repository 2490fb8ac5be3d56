import type { Changes } from "../report/schema.ts";
import { changesBetween, drove, inconclusive } from "./comparison.ts";
import type { Trial } from "./trial.ts";

/** A release in which results change. */
export interface Boundary {
  /** The last release that was seen without the change. */
  before: string;
  version: string;
  /** Releases between the two that could not be tested, or were not tried. The change may lie in any of them. */
  untested: string[];
  changes: Changes["results"];
}

export interface Bisection {
  /** Oldest first. */
  boundaries: Boundary[];
  skipped: { version: string; why: string }[];
}

/** Drives one release. It may leave out any result but these. */
export type Attempt = (version: string, ids: string[]) => Promise<Trial>;

/** So many releases in one stretch may fail before the stretch is reported as a whole. */
const mostSkips = 12;

interface Point {
  index: number;
  trial: Trial;
}

/** The middle of the widest gap between some positions, so that a run of broken releases is soon left behind. */
function middleOfWidestGap(positions: number[]): number | undefined {
  const sorted = positions.toSorted((a, b) => a - b);
  const [widest] = sorted
    .slice(1)
    .map((end, index) => ({ start: sorted[index]!, end }))
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  return widest && widest.end - widest.start > 1 ? (widest.start + widest.end) >> 1 : undefined;
}

/** Why a run says nothing about these results, if it does not. */
function flawIn(trial: Trial, ids: string[], ends: Trial[]): string | undefined {
  if (!ids.every((id) => drove(trial, id))) return trial.problems.join(" ");
  const known = new Set(ends.flatMap(inconclusive).map(({ id }) => id));
  return inconclusive(trial).find(({ id }) => ids.includes(id) && !known.has(id))?.reason;
}

/**
 * Finds, for each result that differs between the first and last of some releases, the release in which it changes. Like
 * any bisection, it may not see a change that a later release undoes.
 */
export async function bisect(versions: string[], ends: [Trial, Trial], attempt: Attempt): Promise<Bisection> {
  const skipped = new Map<number, string>();

  async function search(low: Point, high: Point, watched?: string[]): Promise<Boundary[]> {
    const changes = changesBetween(low.trial, high.trial).results.filter(({ id }) => watched?.includes(id) ?? true);
    const ids = changes.map(({ id }) => id);
    while (ids.length > 0) {
      const failed = [...skipped.keys()].filter((index) => index > low.index && index < high.index);
      const index = failed.length < mostSkips ? middleOfWidestGap([low.index, ...failed, high.index]) : undefined;
      if (index === undefined) {
        const untested = versions.slice(low.index + 1, high.index);
        return [{ before: versions[low.index]!, version: versions[high.index]!, untested, changes }];
      }
      const trial = await attempt(versions[index]!, ids);
      const flaw = flawIn(trial, ids, ends);
      if (flaw === undefined) {
        return [...(await search(low, { index, trial }, ids)), ...(await search({ index, trial }, high, ids))];
      }
      skipped.set(index, flaw);
    }
    return [];
  }

  const boundaries = await search({ index: 0, trial: ends[0] }, { index: versions.length - 1, trial: ends[1] });
  const inOrder = [...skipped].sort(([a], [b]) => a - b);
  return { boundaries, skipped: inOrder.map(([index, why]) => ({ version: versions[index]!, why })) };
}
