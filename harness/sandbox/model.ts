import { randomBytes } from "node:crypto";
import type { Agent, Look, Position } from "../app-map.ts";
import { type Args, type Call, eventsOf } from "../history.ts";
import type { Expedition } from "../job.ts";
import { lookOf } from "./look.ts";
import { running } from "./probe.ts";
import { ending, SideCalls } from "./side-calls.ts";
import type { ModelReply, ModelRequest, OfferedTool } from "./wires/wire.ts";

/** One scripted reply. */
interface Turn {
  calls: Call[];
  /** The ids that its calls were given, each time that it was. */
  ids: string[];
  given: number;
}

/** How far the script has come. It is JSON, so that it can cross a restart. */
export interface Progress {
  steps: Turn[];
  turns: Turn[];
  /** How many of the steps have been taken at least once. */
  reached: number;
  replies: number;
  forced: number;
  /** A request on the route has held a user message. */
  prompted?: boolean;
}

/** A model that is asked afresh makes the same calls again, this many times in all. */
const mostGivings = 3;
const mostForcedCalls = 12;

const idPrefix = `call_${randomBytes(4).toString("hex")}`;
let lastCall = 0;
export const newCallId = (): string => `${idPrefix}_${++lastCall}`;

const turnOf = (calls: Call[]): Turn => ({ calls, ids: [], given: 0 });

/** Plays the model: leads the app to one agent, makes the scripted calls there, and otherwise says it is done. */
export class ScriptedModel {
  progress: Progress = { steps: [], turns: [], reached: 0, replies: 0, forced: 0 };
  readonly sideCalls: SideCalls;
  readonly looks: Record<string, Look> = {};
  readonly sightings: Expedition["sightings"] = [];
  readonly plainPrompts: string[] = [];
  /** Given in place of a turn that is asked for afresh. */
  drift: Call | undefined;
  readonly route: Pick<Agent, "steps" | "steering"> & Partial<Position>;
  /** The looks of agents elsewhere in the app, which are never taken for one on the route. */
  private readonly knownLooks: ReadonlySet<string>;

  constructor(route: ScriptedModel["route"], knownLooks: ReadonlySet<string>) {
    this.route = route;
    this.knownLooks = knownLooks;
    this.sideCalls = new SideCalls(route.steering);
  }

  /** Starts the script for a new user message. With no turns given, it goes on with those that are left. */
  newMessage(turns: Call[][] = this.unsent.map(({ calls }) => calls)): void {
    const steps = this.route.steps.map(({ call }) => turnOf([call]));
    this.progress = { ...this.progress, steps, turns: turns.map(turnOf), forced: 0 };
    this.sideCalls.newMessage();
  }

  get unsent(): Turn[] {
    return this.progress.turns.filter(({ given }) => given === 0);
  }

  private get restarted(): boolean {
    return running.probe.history.some(({ type }) => type === "restart");
  }

  /** Whether a request comes from the agent under test. */
  isUnderTest(request: ModelRequest): boolean {
    return request.tools.length > 0 && this.levelOf(request, lookOf(request).key) === this.route.steps.length;
  }

  /** How many steps along the route the agent that sent a request is, if it is on the route at all. */
  private levelOf(request: ModelRequest, look: string): number | undefined {
    const { steps } = this.route;
    const depth = running.probe.body?.depth ?? 0;
    const stops = [...steps, this.route].slice(0, this.progress.reached + 1);
    const exact = stops.findLastIndex((stop) => stop.depth === depth && stop.look === look);
    if (exact >= 0) return exact;
    if (this.knownLooks.has(look)) return undefined;

    // An agent that discovery never met, such as a fallback, stands in if it offers what the script calls next.
    const alike = stops.findLastIndex((stop, level) => {
      const wanted = (steps[level]?.call ?? (this.unsent[0] ?? this.progress.turns.at(-1))?.calls[0])?.tool;
      return stop.depth === depth && request.tools.some(({ name }) => name === wanted);
    });
    return alike >= 0 ? alike : undefined;
  }

  reply(request: ModelRequest): ModelReply {
    const { probe } = running;
    this.hear(request);
    const { toolChoice } = request;
    const named = typeof toolChoice === "object" ? toolChoice.tool : undefined;
    const callable = toolChoice === "none" ? [] : request.tools.filter(({ name }) => name === (named ?? name));
    // LangChain asks for structured output through this tool, unforced where the model cannot be forced.
    const extracts = request.tools.length === 1 && callable[0]?.name === "extract";
    const forced = named !== undefined || toolChoice === "required" || extracts;

    // A single forced tool is how many clients ask for structured output.
    const [sole] = callable;
    const structured = forced && callable.length === 1 && !probe.designated.has(sole?.name ?? "");
    if (request.tools.length === 0) this.plainPrompts.push(request.system || request.prompt);
    else if (!structured || request.tools.length > 1) {
      const scripted = this.follow(request, callable);
      if (scripted) return scripted;
    }

    const harmless = callable.filter(({ name }) => !probe.designated.has(name));
    const tool = harmless.find(({ name }) => ending.test(name.replace(/[A-Z]/g, "_$&"))) ?? harmless[0];
    if (!forced || !tool || ++this.progress.forced > mostForcedCalls) return { text: this.sideCalls.text(request) };
    const args = this.sideCalls.value(request, tool.parameters) as Args;
    return this.give(turnOf([{ tool: tool.name, args, role: "step" }]));
  }

  private hear({ results }: ModelRequest): void {
    if (results.length === 0) return;
    const { probe } = running;
    const heard = new Set(eventsOf(probe.history, "result").map(({ call }) => call));
    for (const { id, text } of results) if (!heard.has(id)) probe.record({ type: "result", call: id, text });
  }

  private follow(request: ModelRequest, callable: OfferedTool[]): ModelReply | undefined {
    const { key, look } = lookOf(request);
    const { progress } = this;
    this.looks[key] ??= look;
    const afterCall = progress.turns.some(({ given }) => given > 0);
    this.sightings.push({ look: key, depth: running.probe.body?.depth ?? 0, afterCall });

    const level = this.levelOf(request, key);
    if (level === undefined) return undefined;
    // A graph that lost its thread in a restart starts over with no messages, and a model has then nothing to act on.
    if (progress.prompted && request.prompt === "" && request.results.length === 0 && this.restarted) return undefined;
    progress.prompted ||= request.prompt !== "";
    const step = progress.steps[level];
    const due = ({ ids, given }: Turn): boolean =>
      given < mostGivings && !request.results.some(({ id }) => ids.includes(id));
    const turn = (step ? [step] : progress.turns).find(due);
    const possible = ({ tool, spelt }: Call): boolean =>
      spelt !== undefined || callable.some(({ name }) => name === tool);
    if (!turn?.calls.every(possible)) return undefined;

    if (step) progress.reached = Math.max(progress.reached, level + 1);
    else if (turn.given > 0 && this.drift) turn.calls = [this.drift];
    return this.give(turn);
  }

  private give(turn: Turn): ModelReply {
    const reissued = turn.given++ > 0;
    const number = ++this.progress.replies;
    const calls = turn.calls.map((call) => {
      const id = newCallId();
      turn.ids.push(id);
      running.probe.record({ ...call, type: "call", id, turn: number, ...(reissued && { reissued }) });
      return { id, name: call.spelt ?? call.tool, arguments: call.text ?? JSON.stringify(call.args) };
    });
    return { calls, cutOff: turn.calls.some(({ cutOff }) => cutOff) };
  }
}
