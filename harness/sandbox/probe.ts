import { AsyncLocalStorage } from "node:async_hooks";
import type { JSONSchema7 } from "json-schema";
import type { RequestHandler } from "msw";
import type { Question, WatchedTool } from "../adapter.ts";
import type { Subject } from "../checks/runs.ts";
import type { AppConfig, Config } from "../config.ts";
import type { Answer, Event, History, QuestionEvent } from "../history.ts";
import type { Tally } from "../job.ts";
import type { Fault } from "../scenario.ts";
import { isSetupError } from "../setup-error.ts";
import { stir } from "./idle.ts";
import type { ScriptedModel } from "./model.ts";
import { root } from "./scratch.ts";

/** A question that the reviewer has not answered. `resolve` is set if it waits inside an open call. */
export interface OpenQuestion {
  question: Question;
  event: QuestionEvent;
  resolve?: (answer: Answer) => void;
}

/** The most events in one history. An app that makes more is left waiting on its next request. */
export const mostEvents = 5000;
const tooManyEvents = `the app made over ${mostEvents} requests, writes and calls in one probe; replace what loops with \`modules\``;

/** The innermost tool body that the running code is in. */
export const bodies = new AsyncLocalStorage<{ probe: Probe; entry: number; depth: number }>();

export const tally: Tally = { probes: 0, modelRequests: 0 };

/** Everything that one probe records and controls. Nothing of it outlives the probe. */
export class Probe {
  history: History = [];
  /** Numbers entries and questions. */
  lastId = 0;
  waiting: OpenQuestion[] = [];
  faults: (Fault & { model?: string })[] = [];
  /** The designated tools that adapters watch, by name, then by the depth of the agent that holds them (-1 for none). */
  tools = new Map<string, Map<number, WatchedTool>>();
  abort = new AbortController();
  model: ScriptedModel | undefined;
  /** From this probe's own evaluation of the config. */
  config: Config | undefined;
  app: AppConfig | undefined;
  handlers: RequestHandler[] | undefined;
  /** The request that the app's handler is serving. */
  request: Request | undefined;
  /** The action under test, once its signature is known. */
  subject: Subject | undefined;
  designated: ReadonlySet<string> = new Set();
  /** Names for tools that are known only by their description. */
  namesByDescription: ReadonlyMap<string, string> = new Map();
  schemas: ReadonlyMap<string, JSONSchema7> = new Map();
  /** The adapter that last saw an agent hold a tool. */
  framework: string | undefined;
  plantsCanary = false;
  /** The harness is about to call a tool itself. */
  callsDirectly = false;
  readonly scratch: string;
  readonly stops: (() => void)[] = [];

  constructor(scratch: string) {
    this.scratch = scratch;
  }

  /** The body that the running code is in. A library's queue can carry one over from an earlier probe. */
  get body(): { entry: number; depth: number } | undefined {
    const store = bodies.getStore();
    return store?.probe === this ? store : undefined;
  }

  record<Recorded extends Event>(event: Recorded): Recorded {
    stir();
    if (this.history.length < mostEvents) this.history.push(event);
    // What comes after is not seen, so the probe must not pass.
    if (this.history.length === mostEvents) this.history.push({ type: "error", message: tooManyEvents, setup: true });
    return event;
  }

  /** Stops what adapters started for this probe. */
  end(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  recordError(error: unknown): void {
    const setup = isSetupError(error);
    this.record({ type: "error", message: messageOf(error), ...(setup && { setup }) });
  }

  /** Records a question as it reaches the reviewer. */
  open(question: Question): OpenQuestion {
    const { shown, tool, call, accepts, dismissals, waits } = question;
    const entry = this.body?.entry;
    const about = { shown: snapshot(shown), tool, call, entry, accepts, dismissals, waits };
    const event = this.record({ type: "question", id: ++this.lastId, ...about });
    return { question, event };
  }
}

export const running = { probe: new Probe(root) };

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : typeof error === "string" ? error : snapshotText(error);
  return message.trim().replace(/\s+/g, " ").slice(0, 2000);
}

function snapshotText(value: unknown): string {
  try {
    return JSON.stringify(value, (_, each) => (typeof each === "bigint" ? Number(each) : each)) ?? "null";
  } catch {
    return '"(not JSON)"';
  }
}

/** A JSON copy, which the app cannot change afterwards. */
export const snapshot = (value: unknown): unknown => JSON.parse(snapshotText(value));
