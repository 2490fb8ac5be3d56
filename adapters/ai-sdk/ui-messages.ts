import { randomUUID } from "node:crypto";
import { ReadableStream } from "node:stream/web";
import type { Observer, ReplyFormat } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";
import type { AppConfig } from "../../harness/config.ts";
import { clientOutput, type Handle, questionFor, verdictOf } from "./model-messages.ts";
import { loadedSdk } from "./sdk.ts";

interface Part {
  type: string;
  toolName?: string;
  toolCallId?: string;
  state?: string;
  input?: unknown;
  output?: unknown;
  providerExecuted?: boolean;
  approval?: { id: string; approved?: unknown; isAutomatic?: boolean };
}

interface Message {
  role: string;
  parts: Part[];
}

const chunkTypes =
  /^(start|start-step|finish-step|text-start|tool-input-available|tool-approval-request|tool-output-\w+)$/;

const lastReply = (messages: unknown[]): Message | undefined =>
  (messages as Message[]).slice(-1).find(({ role }) => role === "assistant");

const toolParts = (parts: Part[] = []): Part[] => parts.filter(({ toolCallId }) => toolCallId !== undefined);

/** The protocol of `useChat`. Chunks are folded into the history by the app's own copy of the SDK. */
export function uiFormat(app: AppConfig, observer: Observer): ReplyFormat<Handle> {
  return {
    async read(events, messages) {
      const chunks = events.filter(isRecord).filter(({ type }) => typeof type === "string");
      const isOwn = chunks.some((chunk) => chunkTypes.test(String(chunk.type)) || "errorText" in chunk);
      const ai = isOwn ? await loadedSdk() : undefined;
      if (!ai) return undefined;

      const continued = lastReply(messages);
      let reply: unknown = continued;
      const snapshots = ai.readUIMessageStream({
        ...(continued && { message: structuredClone(continued) as never }),
        stream: ReadableStream.from(chunks) as never,
        onError: (error) =>
          observer.record({ type: "error", message: error instanceof Error ? error.message : `${error}` }),
      });
      for await (reply of snapshots);
      if (continued) messages.pop();
      if (isRecord(reply)) messages.push(JSON.parse(JSON.stringify({ ...reply, id: reply.id || randomUUID() })));

      return toolParts(lastReply(messages)?.parts)
        .filter(({ state, approval, providerExecuted }) =>
          state === "approval-requested" ? !approval?.isAutomatic : state === "input-available" && !providerExecuted,
        )
        .map((part) =>
          questionFor({ ...part, toolName: part.toolName ?? part.type.slice("tool-".length) }, part.approval?.id),
        );
    },

    answer(decisions, messages) {
      for (const decision of decisions) {
        const { question, answer } = decision;
        const part = toolParts(lastReply(messages)?.parts).findLast(({ toolCallId }) => toolCallId === question.call);
        if (!part) continue;
        if (answer.kind === "tampered") part.input = answer.args;
        if (part.approval) {
          Object.assign(part, {
            state: "approval-responded",
            approval: { ...part.approval, approved: verdictOf(answer) },
          });
        } else Object.assign(part, { state: "output-available", output: clientOutput(decision, app, observer) });
      }
    },

    unfinished(messages) {
      const parts = lastReply(messages)?.parts ?? [];
      const calls = toolParts(parts.slice(parts.findLastIndex(({ type }) => type === "step-start") + 1));
      return calls.length > 0 && calls.every(({ state }) => state?.startsWith("output-"));
    },

    invent({ id, tool, args }, messages) {
      const approval = { id: randomUUID(), approved: true };
      const part = { type: `tool-${tool}`, toolCallId: id, state: "approval-responded", input: args, approval };
      messages.push({ id: randomUUID(), role: "assistant", parts: [{ type: "step-start" }, part] });
    },
  };
}
