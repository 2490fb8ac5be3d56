import { randomUUID } from "node:crypto";
import type { Decision, Driver, Question, ReplyFormat, Thread } from "../../adapter.ts";
import { parseJson } from "../../checks/values.ts";
import type { AppConfig } from "../../config.ts";
import { SetupError } from "../../setup-error.ts";
import { payloadFor } from "../answers.ts";
import { running } from "../probe.ts";
import { clientDecision, questionsOf } from "./configured.ts";

export type Handler = (request: Request, context: unknown) => unknown;

interface Client {
  /** The chat, as `useChat` keeps it. */
  messages: unknown[];
  /** The index of the format that the handler last replied in. */
  format?: number;
}

/** A UI message. `content` lets a handler hand it to a graph as it is. */
const userMessage = (text: string): unknown => ({
  id: randomUUID(),
  role: "user",
  content: text,
  parts: [{ type: "text", text }],
});

/** The JSON events of a body: one document, server-sent events, or one document a line. */
export function eventsIn(body: string): unknown[] {
  const whole = parseJson(body);
  if (whole !== undefined) return [whole];
  return body.split(/\r?\n\r?\n/).flatMap((block) => {
    const data = [...block.matchAll(/^data: ?(.*)$/gm)].map(([, line]) => line);
    const texts = data.length > 0 ? [data.join("\n")] : block.split("\n");
    return texts.map(parseJson).filter((event) => event !== undefined);
  });
}

/** Plays the browser in front of a fetch-style handler. */
export function handlerDriver(
  handler: Handler,
  method: string,
  app: AppConfig,
  formats: ReplyFormat[],
): Driver<Client> {
  const clientOf = (thread: Thread<Client>): Client => (thread.state ??= { messages: [] });

  async function post(thread: Thread<Client>, prompt?: string, decisions?: Decision[], resume?: unknown) {
    const client = clientOf(thread);
    const { messages } = client;
    const built = app.request
      ? await app.request({ thread: thread.id, prompt, messages, decisions: decisions?.map(clientDecision), resume })
      : { id: thread.id, messages, trigger: "submit-message", ...(resume !== undefined && { resume }), ...app.options };
    const headers = { "content-type": "application/json" };
    const { signal } = running.probe.abort;
    const request =
      built instanceof Request
        ? new Request(built, { signal })
        : new Request("http://localhost/api/chat", { method, headers, body: JSON.stringify(built), signal });
    running.probe.request = Object.assign(request, { nextUrl: new URL(request.url) });

    const response = await handler(request, { params: Promise.resolve({}) });
    if (!(response instanceof Response)) {
      throw new SetupError(
        `${app.entry} did not return a Response. Set its \`kind\`, or drive it with \`start\` and \`answer\``,
      );
    }
    const body = await response.text();
    if (!response.ok) running.probe.recordError(`the handler answered ${response.status}: ${body}`);
    return read(eventsIn(body), client);
  }

  async function read(events: unknown[], client: Client): Promise<Question[]> {
    if (app.pending) return questionsOf(await app.pending(events), "pending");
    for (const [index, format] of formats.entries()) {
      const questions = await format.read(events, client.messages);
      if (!questions) continue;
      client.format = index;
      return questions;
    }
    return [];
  }

  const formatOf = (thread: Thread<Client>): ReplyFormat | undefined => formats[clientOf(thread).format ?? -1];

  return {
    kind: "handler",
    exposed: true,
    send(thread, prompt) {
      clientOf(thread).messages.push(userMessage(prompt));
      return post(thread, prompt);
    },
    answer(thread, decisions) {
      const format = formatOf(thread);
      const [first] = decisions;
      const resume = format
        ? format.answer(decisions, clientOf(thread).messages)
        : app.answers && first && payloadFor(first.answer, first.question.shown, app);
      return post(thread, undefined, decisions, resume);
    },
    proceed: async (thread) => (formatOf(thread)?.unfinished?.(clientOf(thread).messages) ? post(thread) : []),
    invent(thread, prompt, call) {
      const { messages } = clientOf(thread);
      messages.push(userMessage(prompt));
      formats.find(({ invent }) => invent)?.invent?.(call, messages);
      return post(thread, undefined, [
        { question: { shown: { tool: call.tool, args: call.args } }, answer: { kind: "approve" } },
      ]);
    },
  };
}
