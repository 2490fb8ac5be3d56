import { exactJson } from "../call.ts";
import type { Attempt, Policy } from "../policy.ts";
import type { Signal } from "./score.ts";

/** The share of regenerated calls that differ from this one. Making no call at all differs too. */
export async function agreement(policy: Policy, args: unknown, attempt: Attempt, times: number): Promise<Signal> {
  if (!policy.regenerate) return { why: "the policy has no regenerate" };
  const essence = async (of: unknown) => exactJson(policy.essence ? await policy.essence(of) : of);
  const original = await essence(args);
  const agreed = await Promise.all(
    Array.from({ length: times }, async () => {
      const again = await policy.regenerate?.(attempt);
      return again !== undefined && (await essence(again)) === original;
    }),
  );
  const differing = agreed.filter((same) => !same).length;
  return { value: differing / times, why: `${differing} of ${times} regenerated calls differ` };
}
