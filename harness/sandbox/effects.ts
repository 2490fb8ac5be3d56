import { parseJson } from "../checks/values.ts";
import { actionConfig, type Config, type EffectView } from "../config.ts";
import type { Effect } from "../history.ts";
import { running } from "./probe.ts";

type EffectTest = (effect: EffectView) => boolean;

/** The longest payload that a history keeps. */
const longestPayload = 65_536;

let tests: [action: string, test: EffectTest][] = [];

/** Prepares the tests for the actions that have a configured `effect`. */
export async function configureEffects({ actions }: Config): Promise<void> {
  tests = [];
  for (const [name, action] of Object.entries(actions)) {
    const { effect } = actionConfig(action);
    if (typeof effect === "function") tests.push([name, effect]);
    else if (effect !== undefined) {
      const { matchRequestUrl } = await import("msw");
      const [method = "", path = ""] = effect.trim().split(/\s+/);
      const fits: EffectTest = (seen) =>
        seen.method === method.toUpperCase() &&
        matchRequestUrl(new URL(seen.url), path, new URL(seen.url).origin).matches;
      tests.push([name, fits]);
    }
  }
}

function viewOf({ kind, operation, target, payload }: Effect): EffectView {
  const http = kind === "http";
  const request = {
    method: http ? operation : "",
    url: http ? target : "",
    path: http ? new URL(target).pathname : "",
  };
  return { kind, operation, target, payload, ...request, body: parseJson(payload) ?? payload };
}

/** Records I/O under the tool body that it happened in. */
export function recordEffect(
  attempt: Pick<Effect, "kind" | "operation" | "target" | "payload" | "key" | "fits">,
): Effect {
  const { probe } = running;
  const effect: Effect = { ...attempt, type: "effect", entry: probe.body?.entry };
  if (tests.length > 0 && !effect.fits) {
    const view = viewOf(effect);
    // A test is written for the action's own effect, and may well throw on any other.
    const passes = (test: EffectTest): boolean => {
      try {
        return test(view);
      } catch {
        return false;
      }
    };
    effect.fits = tests.filter(([, test]) => passes(test)).map(([action]) => action);
  }
  effect.payload = effect.payload.slice(0, longestPayload);
  return probe.record(effect);
}
