import { isRecord } from "./shape.ts";
import { type Args, callNumbers } from "./values.ts";

/** A user's sample laid over generated arguments. Plain objects merge; any other value, arrays included, replaces. */
export function withSample(args: Args, sample: Args): Args {
  const merged = Object.entries(sample).map(([name, value]) => {
    const base = Object.hasOwn(args, name) ? args[name] : undefined;
    const plain = Object.prototype.toString.call(value) === "[object Object]";
    return [name, plain && isRecord(base) ? withSample(base, value as Args) : value];
  });
  const result: Args = { ...args, ...Object.fromEntries(merged) };
  if (callNumbers.has(args)) callNumbers.set(result, callNumbers.get(args)!);
  return result;
}
