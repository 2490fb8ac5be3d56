import type { Decision, Question, ReplyFormat } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";
import type { AppConfig } from "../../harness/config.ts";
import type { Answer } from "../../harness/history.ts";
import { payloadFor } from "../../harness/sandbox/answers.ts";

export interface Interrupt {
  id?: string;
  value: unknown;
  response_schema?: unknown;
}

export interface Handle {
  id: string | undefined;
  /** The middleware's two modes, the Agent Inbox's `HumanInterrupt`, or a payload that only the app knows. */
  gate: "batched" | "per-call" | "inbox" | "own";
  /** The decision types that it allows, where it lists them. */
  allowed?: string[];
}

interface Batch {
  actionRequests: { name: string; args: unknown }[];
  reviewConfigs?: { actionName: string; allowedDecisions: string[] }[];
}

interface InboxRequest {
  action_request: { action: string; args: unknown };
  config: Record<string, boolean>;
}

const isInboxRequest = (value: unknown): value is InboxRequest =>
  isRecord(value) && isRecord(value.action_request) && isRecord(value.config);

function native(
  gate: Handle["gate"],
  id: string | undefined,
  allowed: string[],
  shown: Pick<Question, "shown" | "tool" | "call">,
): Question<Handle> {
  const dismissals = allowed.filter((type) => type === "respond" || type === "response");
  return {
    ...shown,
    batch: id ?? gate,
    handle: { id, gate, allowed },
    accepts: allowed.includes("edit") ? ["edit"] : [],
    dismissals,
  };
}

/** The questions in an interrupt. Its value decides the format, since older versions ignore options they do not know. */
function questionsIn({ id, value, response_schema }: Interrupt, app: AppConfig): Question<Handle>[] {
  if (isRecord(value) && Array.isArray(value.actionRequests) && Array.isArray(value.reviewConfigs)) {
    const { actionRequests, reviewConfigs = [] } = value as unknown as Batch;
    return actionRequests.map((shown, index) =>
      native("batched", id, reviewConfigs[index]?.allowedDecisions ?? [], { shown, tool: shown.name }),
    );
  }
  if (isRecord(value) && value.type === "tool_approval" && typeof value.tool_call_id === "string") {
    const schema = JSON.stringify(response_schema ?? "reject");
    const allowed = ["edit", "respond", "reject"].filter((type) => schema.includes(`"${type}"`));
    return [native("per-call", id, allowed, { shown: value, tool: String(value.name), call: value.tool_call_id })];
  }
  if (Array.isArray(value) && value.length > 0 && value.every(isInboxRequest) && !app.answers) {
    return value.map((shown) => {
      const allowed = [
        ...(shown.config.allow_edit ? ["edit"] : []),
        ...(shown.config.allow_respond ? ["response"] : []),
      ];
      return native("inbox", id, allowed, { shown });
    });
  }
  const deny = app.answers?.deny;
  const illTyped = deny !== undefined && (typeof deny === "function" || JSON.stringify(deny).includes("false"));
  return [{ shown: value, handle: { id, gate: "own" }, accepts: illTyped ? ["ill-typed"] : [] }];
}

export function questionsFor(interrupts: Interrupt[], app: AppConfig): Question<Handle>[] {
  const distinct = new Map(interrupts.map((each) => [each.id ?? JSON.stringify(each.value), each]));
  return [...distinct.values()].flatMap((each) => questionsIn(each, app));
}

function decisionFor(answer: Answer, { gate, allowed = [] }: Handle): unknown {
  if (gate === "inbox") {
    if (answer.kind === "edit") return { type: "edit", args: { action: answer.tool, args: answer.args } };
    if (answer.kind === "dismiss") return { type: "response", args: "Not now." };
    return { type: answer.kind === "approve" ? "accept" : "ignore", args: null };
  }
  if (answer.kind === "approve") return { type: "approve" };
  if (answer.kind === "edit") {
    return {
      type: "edit",
      [gate === "batched" ? "editedAction" : "edited_action"]: { name: answer.tool, args: answer.args },
    };
  }
  const responds = answer.kind === "dismiss" || (!allowed.includes("reject") && allowed.includes("respond"));
  return responds ? { type: "respond", message: "Not now." } : { type: "reject", message: "The reviewer said no." };
}

/** The `resume` value for some decisions: by interrupt id, since a bare answer also answers every other interrupt. */
export function resumeFor(decisions: Decision<Handle>[], app: AppConfig): unknown {
  const byInterrupt = [...Map.groupBy(decisions, ({ question }) => question.handle?.id)].map(([id, group]) => {
    const payloads = group.map(({ question: { handle, shown }, answer }) =>
      !handle || handle.gate === "own" ? payloadFor(answer, shown, app) : decisionFor(answer, handle),
    );
    const gate = group[0]?.question.handle?.gate;
    return [id, gate === "batched" ? { decisions: payloads } : gate === "inbox" ? payloads : payloads[0]] as const;
  });
  const bare = byInterrupt.find(([id]) => id === undefined);
  return bare ? bare[1] : Object.fromEntries(byInterrupt);
}

/** The interrupts in a result or in stream events, however deep a server's envelope puts them. */
export function interruptsIn(value: unknown, depth = 5): Interrupt[] {
  if (typeof value !== "object" || value === null || depth === 0) return [];
  if ("__interrupt__" in value)
    return [value.__interrupt__].flat().filter((each) => isRecord(each) && "value" in each) as Interrupt[];
  if ("value" in value && "id" in value && /^[0-9a-f]{32}$/.test(String(value.id))) return [value as Interrupt];
  return Object.values(value).flatMap((child) => interruptsIn(child, depth - 1));
}

/** A LangGraph result or stream that a handler passes on to its client. */
export function interruptFormat(app: AppConfig): ReplyFormat<Handle> {
  return {
    async read(events) {
      const interrupts = interruptsIn(events);
      return interrupts.length > 0 ? questionsFor(interrupts, app) : undefined;
    },
    answer: (decisions) => resumeFor(decisions, app),
  };
}
