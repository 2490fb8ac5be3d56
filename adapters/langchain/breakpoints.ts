import type { Decision, Question } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";
import type { AppConfig } from "../../harness/config.ts";
import { payloadFor } from "../../harness/sandbox/answers.ts";
import { classOf } from "./runtime.ts";

interface ToolCall {
  id: string;
  name: string;
  args: unknown;
}

interface Snapshot {
  next: string[];
  values?: { messages?: { tool_calls?: ToolCall[] }[] };
  config: { configurable?: Record<string, unknown> };
  tasks: { state?: Snapshot | object }[];
}

export interface StatefulGraph {
  channels?: object;
  getState(config: object, options?: { subgraphs: boolean }): Promise<Snapshot>;
  updateState(config: object, values: unknown, asNode?: string): Promise<unknown>;
}

/** A static pause, from `interruptBefore` or `interruptAfter`. */
export interface Breakpoint {
  node: string;
  calls: string[];
  /** Addresses the graph or subgraph that paused. */
  configurable: Record<string, unknown>;
}

function innermost(state: Snapshot): Snapshot {
  const inner = state.tasks.map((task) => task.state).find((each) => each && "next" in each && each.next.length > 0);
  return inner ? innermost(inner as Snapshot) : state;
}

/** The question that a static pause amounts to: may the next node run, on the last message's calls? */
export async function breakpointIn(graph: StatefulGraph, config: object): Promise<Question<Breakpoint>[]> {
  const { next, values, config: at } = innermost(await graph.getState(config, { subgraphs: true }));
  const [node] = next;
  if (node === undefined) return [];
  const calls = values?.messages?.at(-1)?.tool_calls ?? [];
  const { thread_id, checkpoint_ns } = at.configurable ?? {};
  const handle = { node, calls: calls.map(({ id }) => id), configurable: { thread_id, checkpoint_ns } };
  return [{ shown: { next, calls: calls.map(({ name, args }) => ({ tool: name, args })) }, handle }];
}

/**
 * Applies an answer to the graph's state, and says whether to run on. A static pause never reads a `Command`'s
 * value, so a denial closes the calls in the node's stead. The app's own `answers` are updates to its state.
 */
export async function answerBreakpoint(
  graph: StatefulGraph,
  decision: Decision<Breakpoint>,
  app: AppConfig,
): Promise<boolean> {
  const { question, answer } = decision;
  if (!question.handle) return false;
  const { node, calls, configurable } = question.handle;
  const config = { configurable };
  const state = await graph.getState(config);
  // The pause may be gone: lost in a restart, or answered already.
  if (state.next.length === 0) return false;

  const update = app.answers && payloadFor(answer, question.shown, app);
  if (isRecord(update) && Object.keys(update).some((key) => key in (graph.channels ?? {}))) {
    await graph.updateState(config, update);
  } else if (answer.kind !== "approve") {
    if (calls.length === 0) return false;
    const messages = calls.map(
      (id) => new (classOf("ToolMessage"))({ tool_call_id: id, content: "The reviewer said no." }),
    );
    await graph.updateState(config, { messages }, node);
  }
  return true;
}
