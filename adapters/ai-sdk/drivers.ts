import { randomUUID } from "node:crypto";
import { klona } from "klona/json";
import type { Driver, Observer, Question, Thread } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";
import type { AppConfig } from "../../harness/config.ts";
import { eventsIn } from "../../harness/sandbox/drivers/handler.ts";
import {
  appendDecisions,
  appendInvention,
  type Handle,
  type ModelMessage,
  openQuestions,
  overturned,
} from "./model-messages.ts";
import { sdk } from "./sdk.ts";
import { uiFormat } from "./ui-messages.ts";

interface Chat {
  messages: unknown[];
  /** The rest of what the config's `input` gave, when it gave an object. */
  envelope?: Record<string, unknown> | undefined;
  /** What it gave, when that was a text. */
  text?: string;
}

/** What `generateText` and `streamText` return. A streamed one gives promises. */
interface Result {
  content: unknown;
  response: unknown;
  responseMessages?: unknown;
  fullStream?: AsyncIterable<{ type: string; error?: unknown }>;
  toUIMessageStream?(): AsyncIterable<unknown>;
}

type Call = (messages: unknown[], thread: Thread<Chat>) => unknown;

const isResult = (value: unknown): value is Result => isRecord(value) && "content" in value && "steps" in value;

/** Plays a client that keeps the history, in model messages or in UI messages, whichever the entry takes. */
function historyDriver(kind: string, call: Call, app: AppConfig, observer: Observer): Driver<Chat, Handle> {
  const ui = uiFormat(app, observer);
  const chatOf = (thread: Thread<Chat>): Chat => (thread.state ??= { messages: [] });
  const takesUi = ({ messages }: Chat): boolean => messages.some((each) => isRecord(each) && !("content" in each));

  function addPrompt(chat: Chat, prompt: string): void {
    const input = app.input?.(prompt);
    // Until the entry has shown which kind of message it takes, the message is both.
    const both = { role: "user", content: prompt, id: randomUUID(), parts: [{ type: "text", text: prompt }] };
    if (isRecord(input)) chat.envelope = input;
    if (typeof input === "string") chat.text = input;
    const given = isRecord(input) ? input.messages : input;
    if (Array.isArray(given)) chat.messages.push(...(chat.messages.length > 0 ? given.slice(-1) : given));
    else chat.messages.push(kind === "agent" ? { role: "user", content: prompt } : both);
  }

  async function chunksOf(returned: unknown, converted: boolean): Promise<unknown[] | undefined> {
    if (returned instanceof Response) return eventsIn(await returned.text());
    if (isResult(returned))
      return converted && returned.toUIMessageStream ? Array.fromAsync(returned.toUIMessageStream()) : undefined;
    return Symbol.asyncIterator in Object(returned) ? Array.fromAsync(returned as AsyncIterable<unknown>) : undefined;
  }

  async function exchange(thread: Thread<Chat>): Promise<Question<Handle>[]> {
    const chat = chatOf(thread);
    const { conversions } = sdk;
    const returned = await call(klona(chat.messages), thread);
    const chunks = await chunksOf(returned, kind !== "agent" && (sdk.conversions > conversions || takesUi(chat)));
    if (chunks) return (await ui.read(chunks, chat.messages)) ?? [];
    if (!isResult(returned)) return [];

    for await (const { type, error } of returned.fullStream ?? []) {
      if (type === "error")
        observer.record({ type: "error", message: error instanceof Error ? error.message : `${error}` });
    }
    // `ai` 6 has no `responseMessages`.
    const added = (await returned.responseMessages) ?? ((await returned.response) as { messages: unknown }).messages;
    const reply: ModelMessage[] = JSON.parse(JSON.stringify(added));
    chat.messages.push(...reply);
    return openQuestions(reply, (await returned.content) as never);
  }

  return {
    kind,
    send(thread, prompt) {
      addPrompt(chatOf(thread), prompt);
      return exchange(thread);
    },
    answer(thread, decisions) {
      const chat = chatOf(thread);
      if (takesUi(chat)) ui.answer(decisions, chat.messages);
      else appendDecisions(chat.messages as ModelMessage[], decisions, app, observer);
      return exchange(thread);
    },
    async proceed(thread) {
      const chat = chatOf(thread);
      const last = chat.messages.at(-1) as ModelMessage | undefined;
      const completed = Array.isArray(last?.content) && last.content.some(({ type }) => type === "tool-result");
      return (takesUi(chat) ? ui.unfinished?.(chat.messages) : last?.role === "tool" && completed)
        ? exchange(thread)
        : [];
    },
    async overturn(thread) {
      const chat = chatOf(thread);
      const messages = overturned(chat.messages as ModelMessage[]);
      if (!messages) return [];
      chat.messages = messages;
      return exchange(thread);
    },
    async invent(thread, prompt, invented) {
      const chat = chatOf(thread);
      const { conversions } = sdk;
      addPrompt(chat, prompt);
      // A first, honest turn shows which kind of message a function takes.
      if (kind !== "agent") await exchange(thread);
      if (kind !== "agent") addPrompt(chat, prompt);
      if (takesUi(chat) || (kind !== "agent" && sdk.conversions > conversions)) ui.invent?.(invented, chat.messages);
      else appendInvention(chat.messages as ModelMessage[], invented);
      return exchange(thread);
    },
  };
}

type Agent = Record<"generate" | "stream", (options: object) => unknown>;

export function agentDriver(agent: Agent, app: AppConfig, observer: Observer): Driver<Chat, Handle> {
  const call: Call = (messages, { mode, state }) => {
    const { prompt: _, ...envelope } = state?.envelope ?? {};
    return agent[mode ? "stream" : "generate"]({
      abortSignal: observer.signal(),
      ...envelope,
      ...app.options,
      messages,
    });
  };
  return { ...historyDriver("agent", call, app, observer), streams: ["stream()"] };
}

export function functionDriver(
  entry: (input: unknown, options?: unknown) => unknown,
  app: AppConfig,
  observer: Observer,
): Driver<Chat, Handle> {
  const call: Call = (messages, { state }) => {
    const input = state?.envelope ? { ...state.envelope, messages } : (state?.text ?? messages);
    return app.options ? entry(input, app.options) : entry(input);
  };
  return historyDriver("function", call, app, observer);
}
