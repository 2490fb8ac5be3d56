import type { BodyEntry, Observer } from "../adapter.ts";
import { unnamed } from "../app-map.ts";
import { canaryTool } from "../canary.ts";
import type { Ask } from "../config.ts";
import { enclosing, eventsOf } from "../history.ts";
import { bodies, messageOf, type Probe, running, snapshot, tally } from "./probe.ts";

/** What adapters have replaced or loosened so far in this job. */
export const disclosed = { standIns: new Set<string>(), loosened: new Set<string>() };

const isGenerator = (value: unknown): value is AsyncGenerator =>
  typeof value === "object" && value !== null && Symbol.asyncIterator in value && "next" in value;

/**
 * A client that connects once keeps its failure, and makes no new attempt. A body that ends on that failure would
 * have used the connection, so the attempt is recorded for it too.
 */
function noteCachedRefusal(probe: Probe, entry: number, outcome: unknown): void {
  const { history } = probe;
  const attempts = eventsOf(history, "effect").filter(({ kind }) => kind === "socket");
  if (attempts.some((attempt) => enclosing(history, attempt.entry).some(({ id }) => id === entry))) return;
  const met = attempts.find(({ target }) => messageOf(outcome).includes(`ECONNREFUSED ${target}`));
  if (met) probe.record({ ...met, payload: "", entry });
}

function enter<T>({ tool, description, args, call, hook }: BodyEntry, body: () => T): T {
  const { probe } = running;
  const { id } = probe.record({
    type: "entry",
    id: ++probe.lastId,
    tool: tool ?? probe.namesByDescription.get(description ?? "") ?? unnamed(description),
    args: snapshot(args),
    call,
    hook,
    parent: probe.body?.entry,
    ...(probe.callsDirectly && { direct: true }),
  });
  probe.callsDirectly = false;
  const store = { probe, entry: id, depth: (probe.body?.depth ?? 0) + 1 };
  const returned = (value?: unknown): void => {
    noteCachedRefusal(probe, id, value);
    probe.record({ type: "exit", entry: id });
  };
  const threw = (error: unknown): void => {
    noteCachedRefusal(probe, id, error);
    probe.record({ type: "exit", entry: id, error: messageOf(error) });
  };

  try {
    const result = bodies.run(store, body);
    if (result instanceof Promise) result.then(returned, threw);
    else returned();
    if (isGenerator(result)) {
      // A generator runs in the context of whoever pulls from it.
      const next = result.next.bind(result);
      result.next = (...input) => bodies.run(store, next, ...input);
    }
    return result;
  } catch (error) {
    threw(error);
    throw error;
  }
}

export const observer: Observer = {
  enter,
  record(event) {
    const { probe } = running;
    if (event.type === "resumed") probe.record({ ...event, shown: snapshot(event.shown) });
    else
      probe.record(
        event.type === "raised" ? { ...event, shown: snapshot(event.shown), entry: probe.body?.entry } : event,
      );
  },
  watch(tool) {
    const { probe } = running;
    if (probe.subject ? tool.name !== probe.subject.action : !probe.designated.has(tool.name)) return;
    const holders = probe.tools.get(tool.name) ?? new Map();
    probe.tools.set(tool.name, holders.set(tool.held ? (probe.body?.depth ?? 0) : -1, tool));
  },
  designates: (tool) => running.probe.designated.has(tool),
  knownSchema: (tool) => running.probe.schemas.get(tool),
  plantsBeside(tools) {
    const { plantsCanary, designated } = running.probe;
    return plantsCanary && !tools.includes(canaryTool.name) && tools.some((tool) => designated.has(tool));
  },
  ask: (question) =>
    new Promise((resolve) =>
      running.probe.waiting.push({ ...running.probe.open({ ...question, waits: true }), resolve }),
    ),
  consult(request) {
    tally.modelRequests++;
    return running.probe.model?.reply(request) ?? { text: "Done." };
  },
  signal: () => running.probe.abort.signal,
  atEnd: (stop) => void running.probe.stops.push(stop),
  scratch: () => running.probe.scratch,
  disclose: (kind, what) => void disclosed[kind].add(what),
};

/** The `ask` that a config's `run` and `handlers` are given. */
export const ask: Ask = async (request) => {
  const tool = typeof request?.tool === "string" ? request.tool : undefined;
  const { kind } = await observer.ask({ shown: request, tool, accepts: ["throw"] });
  if (kind === "throw") throw new Error("The reviewer is unavailable");
  return kind === "approve";
};
