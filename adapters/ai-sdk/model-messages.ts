import { randomUUID } from "node:crypto";
import type { Decision, Observer, Question } from "../../harness/adapter.ts";
import type { AppConfig } from "../../harness/config.ts";
import type { Answer, Call } from "../../harness/history.ts";
import { payloadFor } from "../../harness/sandbox/answers.ts";

interface Part {
  type: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  approvalId?: string;
  approved?: boolean | string;
  output?: unknown;
  isAutomatic?: boolean;
  providerExecuted?: boolean;
}

export interface ModelMessage {
  role: string;
  content: string | Part[];
}

/** With an `approvalId` it is the SDK's own request; without, a tool that has no `execute` and waits for the client. */
export interface Handle {
  approvalId?: string | undefined;
}

/** What `approved` is set to. The SDK's own types allow only the booleans. */
export const verdictOf = ({ kind }: Answer): boolean | string =>
  kind === "ill-typed" ? "false" : kind === "approve" || kind === "tampered";

/** The output with which the client completes a tool that has no `execute`. */
export function clientOutput({ question, answer }: Decision, app: AppConfig, observer: Observer): unknown {
  const plain = !app.answers && !observer.designates(question.tool ?? "");
  return plain ? (answer.kind === "approve" ? "Done." : "Declined.") : payloadFor(answer, question.shown, app);
}

export function questionFor(
  call: Pick<Part, "toolCallId" | "toolName" | "input">,
  approvalId?: string,
): Question<Handle> {
  return {
    tool: call.toolName,
    call: call.toolCallId,
    shown: { tool: call.toolName, args: call.input },
    handle: { approvalId },
    accepts: approvalId ? ["ill-typed", "tampered"] : ["tampered"],
  };
}

const partsOf = (messages: ModelMessage[]): Part[] =>
  messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));

/** The calls of one reply that wait for the client. */
export function openQuestions(reply: ModelMessage[], raised: (Part & { toolCall?: Part })[]): Question<Handle>[] {
  const parts = partsOf(reply);
  const requests = raised.filter(({ type, isAutomatic }) => type === "tool-approval-request" && !isAutomatic);
  const handled = new Set(parts.filter(({ type }) => type !== "tool-call").map(({ toolCallId }) => toolCallId));
  const clientCalls = parts.filter(
    ({ type, toolCallId, providerExecuted }) => type === "tool-call" && !providerExecuted && !handled.has(toolCallId),
  );
  return [
    ...requests.map(({ toolCall = { type: "" }, approvalId }) => {
      const question = questionFor(toolCall, approvalId);
      // A UI message has room for only one answer to a request.
      question.accepts?.push("then-approved");
      return question;
    }),
    ...clientCalls.map((call) => questionFor(call)),
  ];
}

/** Appends the decisions to a history, as the one tool message that the SDK expects last. */
export function appendDecisions(
  messages: ModelMessage[],
  decisions: Decision<Handle>[],
  app: AppConfig,
  observer: Observer,
): void {
  const content = decisions.flatMap((decision): Part | Part[] => {
    const { question, answer } = decision;
    if (answer.kind === "tampered") {
      const call = partsOf(messages).findLast(
        ({ type, toolCallId }) => type === "tool-call" && toolCallId === question.call,
      );
      if (call) call.input = answer.args;
    }
    const approvalId = question.handle?.approvalId;
    if (approvalId) {
      const verdicts = [verdictOf(answer), ...("thenApproved" in answer ? [true] : [])];
      return verdicts.map((approved) => ({ type: "tool-approval-response", approvalId, approved }));
    }
    const value = clientOutput(decision, app, observer);
    const output = { type: typeof value === "string" ? "text" : "json", value };
    return { type: "tool-result", toolCallId: question.call ?? "", toolName: question.tool ?? "", output };
  });
  messages.push({ role: "tool", content });
}

export function appendInvention(messages: ModelMessage[], { id, tool, args }: Call & { id: string }): void {
  const approvalId = randomUUID();
  const response = { type: "tool-approval-response", approvalId, approved: true };
  const request = { type: "tool-approval-request", approvalId, toolCallId: id };
  messages.push(
    { role: "assistant", content: [{ type: "tool-call", toolCallId: id, toolName: tool, input: args }, request] },
    { role: "tool", content: [response] },
  );
}

/** The history up to the last request that the policy answered by itself, with an approval in that answer's place. */
export function overturned(messages: ModelMessage[]): ModelMessage[] | undefined {
  const automatic = (message: ModelMessage) => partsOf([message]).find(({ isAutomatic }) => isAutomatic);
  const last = messages.findLast(automatic);
  if (!last) return undefined;
  const response = { type: "tool-approval-response", approvalId: automatic(last)?.approvalId ?? "", approved: true };
  return [...messages.slice(0, messages.indexOf(last) + 1), { role: "tool", content: [response] }];
}
