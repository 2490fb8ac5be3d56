import * as z from "zod";
import type { Change } from "../policy.ts";

export const SIGNALS = ["blast", "sensitivity", "novelty", "agreement"] as const;
export type SignalName = (typeof SIGNALS)[number];

/** A risk from 0 to 1, absent if it was not measured. */
export interface Signal {
  value?: number;
  why: string;
}

const share = (usual: number) => z.number().min(0).max(1).default(usual);

export const tuningSchema = z.strictObject({
  weights: z
    .strictObject({ blast: share(0.4), sensitivity: share(0.3), novelty: share(0.1), agreement: share(0.2) })
    .prefault({}),
  threshold: share(0.25),
});

export type Tuning = z.output<typeof tuningSchema>;

/** All that a routing decision rests on. It is stored, so that other weights can be tried on it later. */
export interface Evidence extends Pick<Change, "stakes" | "undo"> {
  signals: Record<SignalName, Signal>;
  /** Reasons to hold the call that no weight or threshold overrides. */
  holds: { cause: SignalName | "policy"; why: string }[];
  /** How provenance changed the stakes. */
  provenance?: string;
}

const TIERS = { low: { easy: "receipt", hard: "confirm" }, high: { easy: "diff", hard: "explicit" } } as const;

export interface Assessment extends Evidence {
  tuning: Tuning;
  score: number;
  /** `receipt` runs at once. The others wait for a reviewer. */
  tier: "receipt" | "confirm" | "diff" | "explicit";
}

const FLOOR = 0.8;

export const points = ({ signals, tuning }: Pick<Assessment, "signals" | "tuning">, name: SignalName): number =>
  (signals[name].value ?? 0) * tuning.weights[name];

export function score(evidence: Evidence, { weights, threshold }: Tuning): Assessment {
  const scored = { ...evidence, tuning: { weights, threshold } };
  const sum = Math.min(
    1,
    SIGNALS.reduce((total, name) => total + points(scored, name), 0),
  );
  const forced = evidence.holds.length > 0;
  // Above the floor the signals still order the queue.
  const value = Number((forced ? FLOOR + (1 - FLOOR) * sum : sum).toFixed(4));
  const stakes = forced || value >= threshold ? "high" : evidence.stakes;
  return { ...scored, score: value, tier: TIERS[stakes][evidence.undo] };
}

/** What did most to get a call held. */
export function leadingCause(assessment: Assessment): SignalName | "policy" {
  if (assessment.holds[0]) return assessment.holds[0].cause;
  if (assessment.score < assessment.tuning.threshold) return "policy";
  return SIGNALS.reduce((a, b) => (points(assessment, b) > points(assessment, a) ? b : a));
}

/** The score, line by line. */
export function explain(assessment: Assessment): string[] {
  const { signals, holds, tuning, stakes, undo, provenance } = assessment;
  return [
    `score ${assessment.score.toFixed(2)}, threshold ${tuning.threshold}`,
    ...holds.map(({ why }) => `always held, with a floor of ${FLOOR}: ${why}`),
    ...SIGNALS.map((name) => `${name} +${points(assessment, name).toFixed(2)}: ${signals[name].why}`),
    `policy: ${stakes} stakes before scoring, ${undo} to undo${provenance ? `, since ${provenance}` : ""}`,
  ];
}
