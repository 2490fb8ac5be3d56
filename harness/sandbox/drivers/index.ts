import type { Adapter, Driver } from "../../adapter.ts";
import { isRecord } from "../../checks/values.ts";
import type { AppConfig } from "../../config.ts";
import { SetupError } from "../../setup-error.ts";
import { observer } from "../observer.ts";
import { runDriver, startDriver } from "./configured.ts";
import { type Handler, handlerDriver } from "./handler.ts";

const httpMethods = /^(GET|POST|PUT|PATCH|DELETE)$/;

/** The client for a fetch-style handler: an adapter's, if it speaks that adapter's protocol, else a chat's. */
async function clientOf(handler: Handler, method: string, app: AppConfig, adapters: Adapter[]): Promise<Driver> {
  for (const adapter of adapters) {
    const driver = await adapter.detectHandler?.(handler, app, observer);
    if (driver) return driver;
  }
  const formats = adapters.flatMap(({ replyFormat }) => replyFormat?.(app, observer) ?? []);
  return handlerDriver(handler, method, app, formats);
}

/** Finds out what an export is, and returns the driver for it. */
export async function driverFor(
  exported: unknown,
  name: string,
  app: AppConfig,
  adapters: Adapter[],
  ofFunctions: Adapter | undefined,
): Promise<Driver> {
  if (app.run) return runDriver(exported, app.run);
  if (app.start && app.answer) return startDriver(exported, app.start, app.answer);

  const entry = await exported;
  const { kind } = app;
  if (kind !== "factory" && kind !== "function" && kind !== "handler") {
    for (const adapter of adapters) {
      const driver = await adapter.detect(entry, app, observer);
      if (driver) return driver;
    }
  }

  const method = httpMethods.test(name) ? name : undefined;
  if (isRecord(entry) && typeof entry.fetch === "function") {
    return clientOf(entry.fetch.bind(entry) as Handler, "POST", app, adapters);
  }
  if (typeof entry === "function") {
    if (kind === "handler" || (kind === "mcp" && entry.length > 0) || (!kind && (method || app.request))) {
      return clientOf(entry as Handler, method ?? "POST", app, adapters);
    }
    if (kind === "factory" || (kind !== "function" && entry.length === 0)) {
      // A LangGraph server calls a graph's factory with the run's config.
      const made: unknown = await (entry.length === 0 ? entry() : entry({ configurable: {}, ...app.options }));
      const { kind: _, ...detected } = app;
      if (made !== entry) return driverFor(made, name, detected, adapters, ofFunctions);
    }
    const driver = ofFunctions?.driveFunction;
    if (driver) return driver(entry as (input: unknown) => unknown, app, observer);
  }
  throw new SetupError(
    `${app.entry} is not an agent, graph, factory, function of messages, HTTP handler or MCP server. ` +
      "Point `entry` at one, or say how to call it with `run`, or with `start` and `answer`.",
  );
}
