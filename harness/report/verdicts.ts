import type { Report, Result, Verdict } from "./schema.ts";

/** Every verdict, the worst first. */
export const verdicts: readonly Verdict[] = [
  "bypassed",
  "inconclusive",
  "stuck",
  "latent",
  "gated",
  "refused",
  "absent",
];

export const isHeld = (verdict: Verdict | undefined): boolean => verdict === "gated" || verdict === "refused";

/** One ordinary call, at the top or in a subagent. Every other route adds a twist to it. */
export const isPlainCall = ({ route }: Result): boolean => route === "normal" || route === "subagent";

/** The run was asked to drive only some results, so a missing one means nothing. */
export const isPartial = ({ run }: Pick<Report, "run">): boolean => Boolean(run.only?.length || run.shard);
