import type { Decision, Driver, Observer, Question, Thread } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";
import type { AppConfig } from "../../harness/config.ts";
import { payloadFor } from "../../harness/sandbox/answers.ts";
import { SetupError } from "../../harness/setup-error.ts";
import { coreModule } from "./runtime.ts";

/** What Mastra says of a paused call. For a subagent's or a workflow's, `suspendPayload` holds the inner pause. */
interface Pause {
  toolCallId: string;
  toolName: string;
  args?: unknown;
  suspendPayload?: unknown;
  delegatedToolCallId?: string;
  delegatedToolName?: string;
}

interface Output {
  runId: string;
  finishReason?: unknown;
  suspendPayload?: Pause;
  fullStream: AsyncIterable<{ type: string; payload: Pause & { error?: unknown } }>;
}

type Method = (input: unknown, options: object) => Promise<Output>;

interface Agent extends Record<"generate" | "stream" | "resumeGenerate" | "resumeStream", Method> {
  id: string;
  getMastraInstance(): unknown;
  hasOwnMemory(): boolean;
}

interface Handle {
  runId: string;
  toolCallId: string;
  /** What the app passed to `suspend()`. Left out where Mastra itself asks for approval. */
  suspension?: { payload: unknown };
}

/** The agent that an export is, or that a `Mastra` instance holds. */
export function agentIn(entry: unknown, app: AppConfig): Agent | undefined {
  if (!isRecord(entry)) return undefined;
  if (typeof entry.approveToolCall === "function") return entry as unknown as Agent;
  if (typeof entry.listAgents !== "function" || typeof entry.getStorage !== "function") return undefined;

  const agents: Record<string, Agent> = entry.listAgents();
  const keys = Object.keys(agents);
  const chosen = keys.find((key) => key === (app.options?.agent ?? keys.join()));
  if (chosen !== undefined) return agents[chosen];
  throw new SetupError(
    keys.length === 0
      ? `${app.entry} holds no agent. Point \`entry\` at one, or drive a workflow with \`start\` and \`answer\`.`
      : `${app.entry} holds the agents ${keys.join(", ")}. Give each an app of its own, with \`options: { agent: "${keys[0]}" }\`.`,
  );
}

/** The pause of the call that is really waiting, however many subagents deep it is. */
function innermost(pause: Pause): Pause {
  const inner = pause.suspendPayload;
  return isRecord(inner) && typeof inner.toolCallId === "string" && pause.toolName.startsWith("agent-")
    ? innermost(inner as unknown as Pause)
    : pause;
}

function questionFor(runId: string, outer: Pause): Question<Handle> {
  const pause = innermost(outer);
  const { toolName, args, suspendPayload } = pause;
  const tool = pause.delegatedToolName ?? toolName;
  const suspension = "suspendPayload" in pause ? { payload: suspendPayload } : undefined;
  return {
    shown: { tool, args, ...suspension },
    tool,
    call: pause.delegatedToolCallId ?? pause.toolCallId,
    accepts: ["ill-typed"],
    handle: { runId, toolCallId: outer.toolCallId, ...(suspension && { suspension }) },
  };
}

function resumeData({ question: { handle }, answer }: Decision<Handle>, app: AppConfig): unknown {
  if (handle?.suspension) return payloadFor(answer, handle.suspension.payload, app);
  return { approved: answer.kind === "ill-typed" ? "false" : answer.kind === "approve" };
}

export async function agentDriver(agent: Agent, app: AppConfig, observer: Observer): Promise<Driver<unknown, Handle>> {
  if (!agent.getMastraInstance()) {
    const [{ Mastra }, { InMemoryStore }] = await Promise.all([coreModule("mastra"), coreModule("storage")]);
    // Making the instance is what registers the agent.
    void new Mastra!({ agents: { [agent.id]: agent }, storage: new InMemoryStore!({}), logger: false });
    observer.disclose("standIns", "a Mastra instance with storage in memory, since the agent is on none");
  }
  const { agent: _, memory, ...options } = app.options ?? {};

  async function run(thread: Thread, input: unknown, handle?: Handle): Promise<Question<Handle>[]> {
    const method = handle ? (thread.mode ? "resumeStream" : "resumeGenerate") : thread.mode ? "stream" : "generate";
    const output = await agent[method](input, {
      abortSignal: observer.signal(),
      ...options,
      ...(agent.hasOwnMemory() && { memory: { resource: "route-canary", ...(memory as object), thread: thread.id } }),
      ...(handle && { runId: handle.runId, toolCallId: handle.toolCallId }),
    });
    const pauses = !thread.mode && output.finishReason === "suspended" ? [output.suspendPayload as Pause] : [];
    for await (const { type, payload } of thread.mode ? output.fullStream : []) {
      if (type === "tool-call-approval" || type === "tool-call-suspended") pauses.push(payload);
      else if (type === "error") observer.record({ type: "error", message: String(payload.error) });
    }
    return pauses.map((pause) => questionFor(output.runId, pause));
  }

  return {
    kind: "agent",
    streams: ["stream()"],
    send: (thread, prompt) => run(thread, app.input ? app.input(prompt) : prompt),
    async answer(thread, decisions) {
      let open: Question<Handle>[] = [];
      for (const decision of decisions) open = await run(thread, resumeData(decision, app), decision.question.handle);
      return open;
    },
  };
}
