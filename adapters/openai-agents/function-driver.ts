import type { Driver, Observer } from "../../harness/adapter.ts";
import type { AppConfig } from "../../harness/config.ts";
import { decide, questionOf, settled } from "./interruptions.ts";
import { type RunResult, sdkOf } from "./sdk.ts";

/**
 * Drives a function that returns what `run` does. Nothing says that it would take a paused state, so the run is
 * continued as the SDK's docs do it, in this process: on the result's own state and with the SDK's `run`.
 */
export function functionDriver(entry: (...args: unknown[]) => unknown, app: AppConfig, observer: Observer): Driver {
  return {
    kind: "function",
    async send(_, prompt) {
      const input = app.input?.(prompt) ?? [{ role: "user", content: prompt }];
      let result = await settled((async () => entry(input, app.options))() as Promise<Partial<RunResult> | undefined>);
      while (result?.interruptions?.length) {
        const { state, interruptions, lastAgent } = result;
        const sdk = await sdkOf(lastAgent);
        if (!state || !lastAgent || !sdk) break;
        const asked = interruptions.map(async (item) => {
          decide(state, item, await observer.ask({ ...questionOf(item), accepts: [] }));
        });
        await Promise.all(asked);
        result = await settled(sdk.run(lastAgent, state, { signal: observer.signal() }));
      }
      return [];
    },
  };
}
