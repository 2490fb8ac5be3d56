import type { Driver, Observer, Question, Thread } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";
import type { AppConfig } from "../../harness/config.ts";
import { scratchSaver } from "../../harness/sandbox/loading/scratch-saver.ts";
import { answerBreakpoint, type Breakpoint, breakpointIn, type StatefulGraph } from "./breakpoints.ts";
import { type Handle, type Interrupt, interruptsIn, questionsFor, resumeFor } from "./interrupts.ts";
import { classes, classOf } from "./runtime.ts";

interface Graph extends StatefulGraph {
  checkpointer?: unknown;
  invoke(input: unknown, config: object): Promise<unknown>;
  stream(input: unknown, config: object): Promise<AsyncIterable<unknown>>;
  streamEvents(input: unknown, config: object): unknown;
}

type Compilable = { compile(): Graph };

/** A compiled graph, an entrypoint, a `createAgent` agent, or a `StateGraph` that a server would compile. */
export function isRunnableGraph(entry: unknown): entry is Graph | Compilable {
  if (!isRecord(entry)) return false;
  const compilable = typeof entry.compile === "function" && typeof entry.addNode === "function";
  return (
    compilable ||
    entry.lg_is_pregel === true ||
    (isRecord(entry.graph) && "options" in entry && entry.graph.lg_is_pregel === true)
  );
}

interface StreamEvent {
  event: string;
  run_id: string;
  data: { chunk?: unknown };
}

/** Each way to run a graph. They resolve to the outputs in which a pause shows. */
const interfaces: Record<string, (graph: Graph, input: unknown, config: object) => Promise<unknown[]>> = {
  invoke: async (graph, input, config) => [await graph.invoke(input, { ...config, streamMode: "values" })],
  async "stream()"(graph, input, config) {
    const chunks = await Array.fromAsync(await graph.stream(input, { ...config, streamMode: ["updates", "messages"] }));
    return (chunks as [string, unknown][]).filter(([mode]) => mode === "updates").map(([, update]) => update);
  },
  async "streamEvents() v2"(graph, input, config) {
    const stream = graph.streamEvents(input, { ...config, version: "v2", streamMode: "updates" });
    const events = await Array.fromAsync(stream as AsyncIterable<StreamEvent>);
    const own = events.filter(({ event, run_id }) => event === "on_chain_stream" && run_id === events[0]?.run_id);
    return own.map(({ data }) => data.chunk);
  },
  async "streamEvents() v3"(graph, input, config) {
    type Run = AsyncIterable<unknown> & {
      interrupts: { interruptId: string; payload: unknown }[];
      output: Promise<unknown>;
    };
    const run = (await graph.streamEvents(input, { ...config, version: "v3" })) as Run;
    await Promise.all([Array.fromAsync(run), run.output]);
    const interrupts: Interrupt[] = run.interrupts.map(({ interruptId: id, payload: value }) => ({ id, value }));
    return [{ __interrupt__: interrupts }];
  },
};

type AnyHandle = Handle | Breakpoint;

export function graphDriver(entry: Graph | Compilable, app: AppConfig, observer: Observer): Driver<unknown, AnyHandle> {
  const graph = "invoke" in entry ? entry : entry.compile();
  // An agent of an older release has no `checkpointer` of its own.
  const keeper = "graph" in graph ? (graph.graph as Graph) : graph;
  if (!isRecord(keeper.checkpointer)) {
    keeper.checkpointer = scratchSaver(classOf("MemorySaver"), observer.scratch());
    observer.disclose("standIns", "a checkpointer kept in scratch, since the graph has none");
  }

  const configFor = ({ id }: Thread): object => ({
    signal: observer.signal(),
    ...app.options,
    configurable: { ...(app.options?.configurable as object), thread_id: id },
  });

  async function run(thread: Thread, input: unknown): Promise<Question<AnyHandle>[]> {
    const config = configFor(thread);
    const outputs = (await interfaces[thread.mode ?? "invoke"]?.(graph, input, config)) ?? [];
    const pauses = outputs.filter((output) => isRecord(output) && "__interrupt__" in output);
    const interrupts = interruptsIn(pauses);
    if (interrupts.length > 0) return questionsFor(interrupts, app);
    return pauses.length > 0 ? breakpointIn(graph, config) : [];
  }

  return {
    kind: "graph" in graph ? "agent" : "graph",
    streams: Object.keys(interfaces).filter(
      (name) => name !== "invoke" && (!name.endsWith("v3") || classes.GraphRunStream),
    ),
    partial: true,
    send: (thread, prompt) =>
      run(thread, app.input ? app.input(prompt) : { messages: [{ role: "user", content: prompt }] }),
    async answer(thread, decisions) {
      const [first] = decisions;
      if (first?.question.handle && "node" in first.question.handle) {
        return (await answerBreakpoint(graph, first as never, app)) ? run(thread, null) : [];
      }
      return run(thread, new (classOf("Command"))({ resume: resumeFor(decisions as never, app) }));
    },
  };
}
