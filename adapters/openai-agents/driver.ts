import type { Decision, Driver, Observer, Question, Thread } from "../../harness/adapter.ts";
import type { AppConfig } from "../../harness/config.ts";
import { decide, type Handle, idOf, questionOf, settled } from "./interruptions.ts";
import type { RunState, Sdk } from "./sdk.ts";

interface Chat {
  /** The items of the runs that have finished. */
  history: unknown[];
  /** The state of the run that waits for answers, as `state.toString()` wrote it. */
  saved?: string | undefined;
}

/** The SDK's default of 10 would end a long chain of handoffs early. */
const maxTurns = 100;

const quoted = (text: string): string => JSON.stringify(text).slice(1, -1);

/** Changes a call's arguments in a saved state, where each agent-as-tool adds one more level of quoting. */
function tamper(saved: string, { question, answer }: Decision<Handle>): string {
  if (answer.kind !== "tampered" || !question.handle) return saved;
  let [from, to, changed] = [question.handle, JSON.stringify(answer.args), saved];
  while (from.length < saved.length) {
    [from, to] = [quoted(from), quoted(to)];
    changed = changed.split(from).join(to);
  }
  return changed;
}

/** Plays an app that calls `run`, stores the paused state as text, and loads it again to answer. */
export function agentDriver(agent: object, sdk: Sdk, app: AppConfig, observer: Observer): Driver<Chat, Handle> {
  const { options = {} } = app;
  const chatOf = (thread: Thread<Chat>): Chat => (thread.state ??= { history: [] });
  /** With either of these the SDK or the provider keeps the history, and the client sends only what is new. */
  const remembered = Boolean(options.session ?? options.conversationId);

  async function run(thread: Thread<Chat>, input: unknown): Promise<Question<Handle>[]> {
    const chat = chatOf(thread);
    const stream = thread.mode !== undefined;
    const result = await settled(sdk.run(agent, input, { maxTurns, signal: observer.signal(), stream, ...options }));

    const { interruptions } = result;
    chat.saved = interruptions.length > 0 ? result.state.toString() : undefined;
    if (!chat.saved && !remembered) chat.history = JSON.parse(JSON.stringify(result.history));
    return interruptions.map(questionOf);
  }

  function load(saved: string): Promise<RunState> {
    const { context } = options;
    if (context === undefined) return sdk.RunState.fromString(agent, saved);
    // Saving keeps only the JSON of a context, so the live one is put back.
    const live = context instanceof sdk.RunContext ? context : new sdk.RunContext(context);
    return sdk.RunState.fromStringWithContext(agent, saved, live);
  }

  return {
    kind: "agent",
    streams: ["stream: true"],
    partial: true,
    send(thread, prompt) {
      const input = app.input?.(prompt) ?? prompt;
      const added = Array.isArray(input) ? input : [{ role: "user", content: input }];
      return run(thread, [...structuredClone(chatOf(thread).history), ...added]);
    },
    async answer(thread, decisions) {
      const state = await load(decisions.reduce(tamper, chatOf(thread).saved ?? ""));
      for (const item of state.getInterruptions()) {
        const decision = decisions.find(({ question }) => question.call === idOf(item));
        if (decision) decide(state, item, decision.answer);
      }
      return run(thread, state);
    },
  };
}
