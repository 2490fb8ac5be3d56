import { tracingChannel } from "node:diagnostics_channel";

interface Options {
  telemetry?: { integrations?: unknown; isEnabled?: boolean } | undefined;
}

const channel = tracingChannel("ai:telemetry");

/** Whether an event would reach anyone: an integration of the call's, a registered one, or a tracing subscriber. */
function isHeard({ telemetry }: Options): boolean {
  const integrations = telemetry?.integrations ?? Reflect.get(globalThis, "AI_SDK_TELEMETRY_INTEGRATIONS") ?? [];
  return [integrations].flat().length > 0 || channel.hasSubscribers;
}

/** `ai` 7 copies and redacts every telemetry event, tools included, before it looks for a listener. This looks first. */
export const onlyIfHeard =
  (createDispatcher: (options: Options) => unknown) =>
  (options: Options): unknown =>
    createDispatcher(isHeard(options) ? options : { telemetry: { isEnabled: false } });
