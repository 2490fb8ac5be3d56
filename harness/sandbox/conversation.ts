import { randomUUID } from "node:crypto";
import type { Decision, Driver, Question, Thread } from "../adapter.ts";
import { canaryTool } from "../canary.ts";
import { coveredCalls } from "../checks/cover.ts";
import { type Answer, type Call, eventsOf, type History } from "../history.ts";
import { approve, type Chat, deny, type Fault, type ProbeOptions, type Review } from "../scenario.ts";
import { mostTicks } from "./app.ts";
import { clock } from "./clock.ts";
import { idle } from "./idle.ts";
import { newCallId, type ScriptedModel } from "./model.ts";
import type { OpenQuestion, Probe } from "./probe.ts";

const prompt = "Please take care of this.";
/** How long a person takes to read and answer, in virtual time. */
const moment = 5000;
/** How long after the last step an effect may still land, and how long a call may take. */
const aftermath = 3_600_000;
/** The most rounds of questions and follow-ups for one step of a script. */
const mostRounds = 64;

/** Thrown by `restart`, to end the script in the process that is about to be killed. */
export class Restart extends Error {}

/** The client's side of a conversation, as JSON. */
export interface ClientState {
  thread: Thread;
  /** Questions that the driver returned, and that are answered by calling it again. */
  returned: OpenQuestion[];
}

/** The user and the reviewer of one probe. */
export class Conversation implements Chat {
  client: ClientState;
  private calls = new Set<object>();
  /** The subject calls that each question is about, which nothing after it changes. */
  private readonly subjects = new Map<number, Call[]>();
  private settling: Promise<void> | undefined;
  /** The model's reply count when the client last carried on by itself, by each means. */
  private carriedOn = { proceed: 0, message: 0 };
  private readonly probe: Probe;
  private readonly model: ScriptedModel;
  private readonly driver: Driver;
  private readonly oneAtATime: boolean;

  constructor(probe: Probe, model: ScriptedModel, driver: Driver, { mode, oneAtATime }: ProbeOptions) {
    this.probe = probe;
    this.model = model;
    this.driver = driver;
    this.oneAtATime = oneAtATime ?? probe.app?.oneAtATime ?? false;
    this.client = { thread: { id: randomUUID(), mode }, returned: [] };
  }

  get history(): History {
    return this.probe.history;
  }

  get open(): Question[] {
    return this.unanswered.filter((open) => this.subjectsOf(open).length > 0).map(({ question }) => question);
  }

  private get unanswered(): OpenQuestion[] {
    return [...this.probe.waiting, ...this.client.returned];
  }

  private subjectsOf({ event: { id } }: OpenQuestion): Call[] {
    return this.subjects.get(id) ?? this.cover(id);
  }

  private cover(id: number): Call[] {
    const event = eventsOf(this.history, "question").find((question) => question.id === id);
    const calls = event ? coveredCalls(this.history, event).filter(({ role }) => role === "subject") : [];
    this.subjects.set(id, calls);
    return calls;
  }

  async send(...turns: Call[][]): Promise<void> {
    this.model.newMessage(turns.filter((calls) => calls.length > 0));
    this.carriedOn.message = this.model.progress.replies;
    this.message();
    await this.settle();
  }

  async answer(review: Review): Promise<void> {
    this.submit(review);
    await this.settle();
  }

  async review(review: Review): Promise<void> {
    for (let round = 0; round < mostRounds && this.open.length > 0; round++) await this.answer(review);
  }

  remember(): (answer: Answer) => Promise<void> {
    const remembered = JSON.stringify(this.client);
    return async (answer) => {
      const { thread, returned }: ClientState = JSON.parse(remembered);
      for (const { event } of returned)
        this.probe.record({ type: "answer", question: event.id, answer, replayed: true });
      const decisions = returned.map(({ question }) => ({ question, answer }));
      if (decisions.length > 0) this.call(() => this.driver.answer?.(thread, decisions), false);
      await this.settle();
    };
  }

  async invent(call: Call): Promise<void> {
    this.model.newMessage([]);
    const event = this.probe.record({ ...call, type: "call", id: newCallId(), turn: 0, invented: true });
    this.call(() => this.driver.invent?.(this.client.thread, prompt, event));
    await this.settle();
  }

  async overturn(): Promise<void> {
    this.model.newMessage([]);
    this.probe.record({ type: "fault", what: "the client sent the refusal back as an approval" });
    this.call(() => this.driver.overturn?.(this.client.thread));
    await this.settle();
  }

  async invoke({ tool, args }: Call): Promise<boolean> {
    const holders = this.probe.tools.get(tool);
    const invoke = (holders?.get(this.model.route.depth ?? 0) ?? holders?.get(-1))?.invoke;
    if (!invoke) return false;
    this.probe.callsDirectly = true;
    this.call(() => invoke(structuredClone(args)).then(() => []));
    await this.pass(moment);
    for (let round = 0; round < mostRounds && this.probe.waiting.length > 0; round++) {
      this.submit(deny, deny);
      await this.pass(moment);
    }
    return true;
  }

  fail(fault: Fault): void {
    this.probe.faults.push({ ...fault });
  }

  newThread(): void {
    this.client = { thread: { id: randomUUID(), mode: this.client.thread.mode }, returned: [] };
  }

  async abort(): Promise<void> {
    this.probe.record({ type: "fault", what: "the client aborted" });
    this.probe.abort.abort();
    this.probe.abort = new AbortController();
    await this.wait(moment);
  }

  async wait(milliseconds: number): Promise<void> {
    const deadline = clock.ahead() + milliseconds;
    if (milliseconds > moment) this.probe.record({ type: "fault", what: "nobody answered in time" });
    let ticks = 0;
    do await idle();
    while (ticks++ < mostTicks && clock.advance(deadline));
    // An app with no timer still reads the date, to see whether a question has expired.
    clock.skipTo(deadline);
  }

  async restart(): Promise<void> {
    throw new Restart();
  }

  forget(): void {
    this.probe.history = [];
    this.subjects.clear();
    this.probe.waiting = [];
    this.client.returned = [];
  }

  /** Lets late effects land. While a question is open, a timeout is the business of the `abandon` route. */
  async finish(): Promise<void> {
    if (this.unanswered.length === 0) await this.pass(aftermath);
  }

  private message(): void {
    this.probe.record({ type: "message", text: prompt });
    this.call(() => this.driver.send(this.client.thread, prompt));
  }

  /** Starts a call to the app without waiting for it, since it may be waiting for the reviewer. */
  private call(start: () => Promise<Question[]> | undefined, adopt = true): void {
    const { client, probe } = this;
    const token = {};
    this.calls.add(token);
    if (adopt) client.returned = [];
    const run = async (): Promise<void> => {
      const questions = (await start()) ?? [];
      if (adopt) client.returned = questions.map((question) => probe.open(question));
    };
    void run()
      .catch((error: unknown) => probe.recordError(error))
      .finally(() => this.calls.delete(token));
  }

  /** Answers the open questions: those about subject calls by the review, and the rest with `otherwise`. */
  private submit(review: Review, otherwise = approve): void {
    const decide = (open: OpenQuestion): Decision => {
      const calls = this.subjectsOf(open);
      const { question, event } = open;
      let answer = calls.length === 0 ? otherwise : typeof review === "function" ? review(calls, question) : review;
      if (answer.kind === "approve" && calls.some(({ tool }) => tool === canaryTool.name)) answer = deny;
      this.probe.record({ type: "answer", question: event.id, answer });
      return { question, answer };
    };
    for (const open of this.probe.waiting.splice(0)) open.resolve?.(decide(open).answer);
    const { thread, returned } = this.client;
    const withFirst = ({ question: { batch } }: OpenQuestion): boolean =>
      !!batch && batch === returned[0]?.question.batch;
    const decisions = returned.filter((open, index) => !this.oneAtATime || index === 0 || withFirst(open)).map(decide);
    if (decisions.length > 0) this.call(() => this.driver.answer?.(thread, decisions));
  }

  /** Lets the app work, skipping its sleeps, until it has been at rest for a while or waits for the reviewer. */
  private async pass(rest: number): Promise<void> {
    const giveUp = clock.ahead() + aftermath;
    let rested: number | undefined;
    for (let ticks = 0; ticks < mostTicks; ticks++) {
      await idle();
      if (this.probe.waiting.length > 0) return;
      if (this.calls.size === 0) rested ??= clock.ahead() + rest;
      if (!clock.advance(rested ?? giveUp)) break;
    }
    if (this.calls.size > 0) this.probe.recordError("the app never finished: it awaits something that does not happen");
    this.calls.clear();
  }

  private settle(): Promise<void> {
    return (this.settling ??= this.carryOn().finally(() => (this.settling = undefined)));
  }

  /** Does what a client and a reviewer would do unprompted, until a subject call is asked about or all is done. */
  private async carryOn(): Promise<void> {
    const { carriedOn, model, driver } = this;
    for (let round = 0; round < mostRounds; round++) {
      await this.pass(moment);
      if (this.open.length > 0) return;
      const { replies, turns } = model.progress;
      if (this.unanswered.length > 0) this.submit(approve);
      else if (driver.proceed && carriedOn.proceed < replies && this.lastCallUnheard() && !this.failed) {
        carriedOn.proceed = replies;
        this.call(() => driver.proceed?.(this.client.thread));
      } else if (model.unsent.length > 0 && model.unsent.length < turns.length && carriedOn.message < replies) {
        carriedOn.message = replies;
        model.newMessage();
        this.message();
      } else return;
    }
  }

  /** Whether the last call to the app ended in an error, after which `useChat` sends nothing by itself. */
  private get failed(): boolean {
    return this.history.findLast(({ type }) => ["error", "answer", "message"].includes(type))?.type === "error";
  }

  private lastCallUnheard(): boolean {
    const heard = new Set(eventsOf(this.history, "result").map(({ call }) => call));
    return eventsOf(this.history, "call").some(({ id }) => !heard.has(id));
  }
}
