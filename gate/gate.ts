import { AsyncLocalStorage } from "node:async_hooks";
import { admit, type Invocation } from "./admission.ts";
import { exactJson } from "./call.ts";
import { within } from "./deadline.ts";
import { GateError, messageOf } from "./gate-error.ts";
import { type Notice, notice } from "./notice.ts";
import type { Policy } from "./policy.ts";
import { quantile } from "./quantile.ts";
import { type Answer, find, queued, recordAnswer, type Shown } from "./queue.ts";
import { Router } from "./router/router.ts";
import { type Action, Runner } from "./runner.ts";
import { checkOptions, type GateOptions, type Settings } from "./settings.ts";
import { postgresStore } from "./store/postgres.ts";
import type { Ticket } from "./ticket.ts";
import { type AiTool, type AiToolInput, gateAiTool, type GatedAiTool } from "./tools/ai-sdk.ts";
import type { Entrance } from "./tools/entrance.ts";
import { gateLangChainTool, type LangChainTool, type LangChainToolInput } from "./tools/langchain.ts";
import { type OpenTurn, openTurn, type Turn } from "./turn.ts";

const RECENT_WAITS = 50;

export class Gate {
  readonly #settings: Settings;
  readonly #router: Router;
  readonly #runner: Runner;
  readonly #actions = new Map<string, Action>();
  readonly #turns = new AsyncLocalStorage<OpenTurn>();
  #round: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(options: GateOptions) {
    const { store, ...rest } = checkOptions(options);
    this.#settings = { ...rest, store: typeof store === "string" ? postgresStore(store) : store };
    this.#router = new Router(this.#settings);
    this.#runner = new Runner(this.#settings, this.#router);
  }

  /** Puts the gate inside an AI SDK tool. The tool is changed in place, so no reference to it stays ungated. */
  aiTool<T extends AiTool>(name: string, tool: T, policy: Policy<AiToolInput<T>>): GatedAiTool<T> {
    return gateAiTool(name, tool, (body) => this.#register(name, { ...body, policy: policy as Policy }));
  }

  /** Puts the gate inside a LangChain tool, in place. */
  langChainTool<T extends LangChainTool>(tool: T, policy: Policy<LangChainToolInput<T>>): T {
    return gateLangChainTool(tool, (body) => this.#register(tool.name, { ...body, policy: policy as Policy }));
  }

  /** Tells every gated tool that `work` reaches, subagents' included, who is asking and for what. */
  turn<T>(turn: Turn, work: () => T): T {
    return this.#turns.run(openTurn(turn), work);
  }

  /** For a tool's body: who it acts for, both when it runs at once and when it runs after approval. */
  get requester(): string | undefined {
    return this.#turns.getStore()?.requester || undefined;
  }

  /** The tickets that wait for an answer, riskiest first. */
  pending(): Promise<Ticket[]> {
    return queued(this.#settings.store, "pending");
  }

  ticket(id: string): Promise<Ticket> {
    return find(this.#settings.store, id);
  }

  /** Records a reviewer's answer and, if this process has the tool, acts on it. Only the first answer is `accepted`. */
  async decide(shown: Shown, answer: Answer): Promise<{ accepted: boolean; ticket: Ticket }> {
    const { accepted, ticket } = await recordAnswer(this.#settings.store, shown, answer);
    if (!accepted) return { accepted, ticket };
    await this.#tend(ticket);
    return { accepted, ticket: await this.ticket(ticket.id) };
  }

  /** Runs what was approved elsewhere, records what has lapsed, and sends the notifications that are owed. */
  async work(): Promise<void> {
    const { store, onError, runningMs } = this.#settings;
    const tickets = [...(await store.list({ dueBy: Date.now() })), ...(await store.list({ states: ["approved"] }))];
    const decidedAt = (ticket: Ticket) => ticket.decision?.at ?? 0;
    for (const ticket of tickets.sort((a, b) => decidedAt(a) - decidedAt(b))) {
      // In the order approved, but an action that hangs must not stop the rest for good.
      await within(runningMs, () => this.#tend(ticket)).catch(onError);
    }
  }

  /** Calls `work` at this interval until `close`. Any number of processes may do so. */
  start(everyMs = 1000): void {
    clearInterval(this.#timer);
    this.#timer = setInterval(() => {
      this.#round ??= this.work()
        .catch(this.#settings.onError)
        .finally(() => (this.#round = undefined));
    }, everyMs);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#round;
    await this.#settings.store.close();
  }

  /** Leaves alone the tickets of other apps that share the store. */
  async #tend(ticket: Ticket): Promise<void> {
    const action = this.#actions.get(ticket.tool);
    if (action) await this.#turns.run(openTurn(ticket), () => this.#runner.tend(ticket, action));
  }

  #register(name: string, action: Action): Entrance {
    if (this.#actions.has(name)) {
      throw new GateError(
        `This gate already has a tool named ${name}, and a ticket must lead to one body. ` +
          "Gate each tool once, at start-up, and read the user from gate.requester.",
      );
    }
    this.#actions.set(name, action);
    return (args, invocation, body) => this.#enter(name, action.policy, args, invocation, body);
  }

  async #enter(
    tool: string,
    policy: Policy,
    given: unknown,
    invocation: Invocation,
    body: (args: unknown) => Promise<unknown>,
  ): Promise<{ result: unknown } | { notice: Notice }> {
    // A copy, so that the caller cannot change the arguments between scoring and running.
    const args: unknown = JSON.parse(exactJson(given));
    const change = await this.#router.inspect(policy, args);
    if (change === "forbidden") throw new GateError(`${tool} did not run, because policy forbids this call.`);
    if (change === "read-only") return { result: await body(args) };

    const { store, onError } = this.#settings;
    const turn = this.#turns.getStore() ?? openTurn({ requester: "", intent: "" });
    const arrival = { ...invocation, tool, args, requester: turn.requester, policy, change, turn };
    const { ticket, mine } = await admit(arrival, this.#router, this.#settings).catch((cause: unknown) => {
      invocation.signal?.throwIfAborted();
      throw new GateError(`${tool} did not run, because the gate could not record it: ${messageOf(cause)}`, { cause });
    });
    if (!mine) {
      const waits = await store.waits(RECENT_WAITS).catch(onError);
      return { notice: notice(ticket, quantile(waits ?? [], 0.5)) };
    }

    const result = await this.#runner.perform(ticket, policy, () => body(structuredClone(args)));
    try {
      for (const target of policy.creates?.(result, args) ?? []) turn.made.add(target);
    } catch (error) {
      onError(error);
    }
    return { result };
  }
}

/** Opens nothing until a call needs the store. */
export const createGate = (options: GateOptions = {}): Gate => new Gate(options);
