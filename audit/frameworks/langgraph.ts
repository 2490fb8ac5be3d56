import type { App } from "../app.ts";
import { read } from "../evaluation/properties.ts";
import type { Run } from "../evaluation/run.ts";
import {
  closuresOf,
  itemsOf,
  literal,
  native,
  nothing,
  stated,
  stringOf,
  stringsOf,
  struct,
  unknown,
  type Value,
} from "../evaluation/value.ts";
import { ask } from "../questions.ts";
import type { Site } from "../source/module.ts";
import type { Framework } from "./framework.ts";
import { graphAgent, type Graph } from "./langgraph-paths.ts";
import { agentObject, settingsInUse } from "./policy.ts";

export const langGraph: Framework = {
  packages: /^@langchain\/langgraph(\/|$)/,

  call({ app, run, name, args, site, own }) {
    if (!own) return undefined;
    const [first = nothing, second = nothing] = args;
    switch (name) {
      case "interrupt":
      case "NodeInterrupt":
        return ask(run, "interrupt", "interrupt()", args, site);
      case "task":
        return second;
      case "ToolNode":
        return struct({ tools: first, invoke: native((_, at, caller) => runTools(app, caller, first, at)) }, true);
      case "Command":
        return struct({ goto: stated(first, "goto") });
      case "Send":
        return first;
      case "toolsCondition":
        return literal("tools");
      case "StateGraph":
      case "MessageGraph":
        return builder(app, run, site);
      default:
        return undefined;
    }
  },
};

/** A ToolNode that the app invokes itself runs whichever of its tools the model called. */
function runTools(app: App, run: Run, tools: Value, site: Site): Value {
  for (const tool of itemsOf(tools).items.flatMap((item) => app.toolsIn(item))) app.invoke(run, tool, site);
  return unknown();
}

const nodeName = (value: Value): string | undefined =>
  value.kind === "unknown" && value.path.endsWith("START") ? "__start__" : stringOf(value);

function builder(app: App, run: Run, site: Site): Value {
  const graph: Graph = { site, nodes: new Map(), edges: [], routers: [] };
  const self = struct({}, true);
  const method = (name: string, act: (args: Value[], at: Site) => void) =>
    self.props.set(
      name,
      native((args, at) => (act(args, at), self)),
    );

  const addNode = (name: string | undefined, action: Value, options: Value, at: Site) => {
    if (name === undefined) return;
    const step =
      closuresOf(action).length > 0
        ? app.define(run, struct({ name: literal(name), handler: action }), "node", at)
        : undefined;
    graph.nodes.set(name, { action, step, ends: itemsOf(stated(options, "ends")).items.flatMap(stringsOf) });
  };
  method("addNode", ([name = nothing, action = nothing, options = nothing], at) => {
    if (name.kind === "struct") for (const [key, it] of name.props) addNode(key, it, nothing, name.keys.get(key) ?? at);
    else addNode(stringOf(name), action, options, at);
  });
  method("addEdge", ([from = nothing, to = nothing]) => {
    for (const it of from.kind === "list" ? from.items : [from]) graph.edges.push([nodeName(it), nodeName(to)]);
  });
  method("addSequence", ([steps = nothing], at) => {
    const pairs =
      steps.kind === "struct"
        ? [...steps.props]
        : itemsOf(steps).items.map((it) => [stringOf(read(it, "0")), read(it, "1")] as const);
    for (const [index, [name, action]] of pairs.entries()) {
      addNode(name, action, nothing, at);
      if (index > 0) graph.edges.push([pairs[index - 1]![0], name]);
    }
  });
  for (const name of ["setFinishPoint", "setNodeDefaults"]) method(name, () => {});
  method("setEntryPoint", ([to = nothing]) => graph.edges.push(["__start__", nodeName(to)]));
  method("addConditionalEdges", ([from = nothing, router = nothing, paths = nothing]) =>
    graph.routers.push({ from: nodeName(from), router, paths }),
  );
  const compiled = agentObject(["invoke", "stream", "streamEvents"], 1);
  const settings: Value[] = [];
  self.props.set(
    "compile",
    native(([options = nothing]) => (settings.push(options), compiled.value)),
  );
  app.defineAgents(
    run,
    () =>
      (settings.length > 0 ? settings : [nothing])
        .flatMap((it) => settingsInUse(it, compiled.calls, ["interruptBefore"]))
        .map((it) => graphAgent(app, graph, it)),
    compiled.callers,
  );
  return self;
}
