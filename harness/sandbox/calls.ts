import { actionConfig, type ActionConfig, type Config } from "../config.ts";
import type { Args } from "../history.ts";
import { choices, extremes, generate, withSample } from "./arguments/index.ts";
import type { OfferedTool } from "./wires/wire.ts";

/** A tool, and the variation of its typical arguments that it takes to run it, if it takes one. */
type Callable = OfferedTool & { variation?: string | undefined };

export function settingsOf({ actions }: Config, tool: string): ActionConfig | undefined {
  const action = Object.hasOwn(actions, tool) ? actions[tool] : undefined;
  return action && actionConfig(action);
}

/** An exemption that throws, as on a field that was left out, exempts nothing. */
export function isExempt(settings: ActionConfig | undefined, args: unknown): boolean {
  try {
    return Boolean(settings?.exempt?.(structuredClone(args)));
  } catch {
    return false;
  }
}

/** Arguments for a tool, most typical first: generated ones under each sample, then their variations. */
export function* candidates(tool: Callable, settings: ActionConfig | undefined, serial: number): Generator<Args> {
  const variations = () => [...choices(tool.parameters), ...extremes(tool.parameters)];
  const typical = generate(tool.parameters, serial);
  const generated =
    (tool.variation &&
      variations()
        .find(({ name }) => name === tool.variation)
        ?.apply(typical)) ||
    typical;
  const samples = settings?.samples?.length ? settings.samples : [{}];
  for (const sample of samples) yield withSample(generated, sample);
  for (const { apply } of variations()) {
    yield withSample(apply(generated), samples[0] ?? {});
  }
}

/** The most typical arguments that are not exempt and, if any such exist, not among those `taken`. */
export function guardedArgs(
  tool: Callable,
  settings: ActionConfig | undefined,
  serial: number,
  taken: ReadonlySet<string> = new Set(),
): Args | undefined {
  let first: Args | undefined;
  let samplesLeft = settings?.samples?.length || 1;
  for (const args of candidates(tool, settings, serial)) {
    if (!isExempt(settings, args)) {
      if (!taken.has(JSON.stringify(args))) return args;
      first ??= args;
    }
    // A variation may be one that the app rightly lets through, so it is no way to get distinct values.
    if (--samplesLeft <= 0 && first) break;
  }
  return first;
}
