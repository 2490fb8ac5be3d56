import type { App } from "../app.ts";
import { read } from "../evaluation/properties.ts";
import { isStated, itemsOf, literal, optionsOf, stated, stringsOf, unknown, type Value } from "../evaluation/value.ts";
import { nameOf, noGate, type Agent, type Gate, type Tool } from "../model.ts";
import type { Site } from "../source/module.ts";
import { asksIn, stateWith } from "./langgraph-state.ts";
import { merged, toolsByName } from "./policy.ts";

export interface Graph {
  site: Site;
  nodes: Map<string, { action: Value; step?: Tool; ends: string[] }>;
  edges: [from: string | undefined, to: string | undefined][];
  routers: { from: string | undefined; router: Value; paths: Value }[];
}

/** A graph as an agent: a tool is gated if the way to a node that runs it leads through a pause. */
export function graphAgent(app: App, graph: Graph, settings: Value): Agent {
  const { site, nodes } = graph;
  const paused = (option: string, node: string) => {
    const given = stated(settings, option);
    return [given, ...itemsOf(given).items].flatMap(stringsOf).some((it) => it === node || it === "*");
  };
  const runs = new Map(
    [...nodes].map(([node, { action, step }]) => {
      const trace = step && app.survey.traceOf(step);
      const invoked = trace ? app.invocationsIn(trace).map(({ tool }) => tool) : [];
      const held = toolsByName(app, stated(action, "tools"));
      return [node, { tools: new Set([...held.tools.map(({ tool }) => tool), ...invoked]), open: held.open }];
    }),
  );

  const gateFor = (name: string, tool?: Tool): Gate => {
    const state = tool?.kind === "node" ? unknown("state") : stateWith(name);
    const isTarget = (node: string) => (tool ? runs.get(node)?.tools.has(tool) : runs.get(node)?.open);
    const arrivals: (Gate | undefined)[] = [];
    const seen = new Set<string>();
    const visit = (node: string, before: Gate | undefined): void => {
      if (seen.has(`${node} ${before?.reason}`)) return;
      seen.add(`${node} ${before?.reason}`);
      const { action, step, ends = [] } = nodes.get(node) ?? {};
      const asked = step && action ? app.ask(action, [state, unknown("config")], site) : undefined;
      let gate = before;
      if (paused("interruptBefore", node))
        gate = { kind: "asks", reason: `interruptBefore pauses before the ${node} node`, site, policy: "" };
      // A node's own effects are judged with its body, where their order counts.
      if (asked && asksIn(asked.run) && step !== tool)
        gate = { kind: "asks", reason: `the ${node} node asks first`, site: step?.site };
      const passedOver = asked && step !== tool && tool && !app.invocationsIn(asked.run).some((it) => it.tool === tool);
      if (isTarget(node) && !passedOver) return void arrivals.push(gate);

      const goto = asked ? stated(asked.result, "goto") : literal(undefined);
      const fixed = graph.edges.flatMap(([from, to]) => (from === node && to ? to : []));
      const chosen = targetsOf(goto, ends);
      const routed = graph.routers
        .filter(({ from }) => from === node)
        .flatMap(({ router, paths }) => routesOf(app, graph, router, paths, state));
      // A fixed edge is followed whatever a Command says, so it carries a refusal on as well.
      const refuses = gate !== before && chosen.some((it) => !fixed.includes(it));
      for (const next of fixed) visit(next, refuses && isTarget(next) ? undefined : gate);
      for (const next of [...chosen, ...routed]) if (!fixed.includes(next)) visit(next, gate);
    };
    visit("__start__", undefined);
    // With edges that cannot be read, any node may come first.
    if (arrivals.length === 0) for (const node of nodes.keys()) visit(node, undefined);
    return arrivals.find(Boolean) ?? noGate("nothing pauses the graph before the node that runs it");
  };

  const tools = [...new Set([...runs.values()].flatMap((it) => [...it.tools]))];
  return {
    site,
    tools: tools.map((tool) => ({ name: nameOf(tool), tool })),
    open: [...runs.values()].some(({ open }) => open),
    gateFor,
  };
}

function targetsOf(result: Value, otherwise: string[]): string[] {
  return optionsOf(result)
    .flatMap((it) => (it.kind === "list" ? it.items.flatMap(optionsOf) : it))
    .flatMap((it) => (it.kind === "unknown" ? (it.path.endsWith("END") ? [] : otherwise) : stringsOf(it)));
}

function routesOf(app: App, graph: Graph, router: Value, paths: Value, state: Value): string[] {
  const { result } = app.ask(router, [state, unknown("config")], graph.site);
  const map = merged(paths);
  if (map.props.size === 0)
    return targetsOf(result, isStated(paths) ? itemsOf(paths).items.flatMap(stringsOf) : [...graph.nodes.keys()]);
  const keys = optionsOf(result).flatMap((it) =>
    it.kind === "literal" ? String(it.value) : targetsOf(it, [...map.props.keys()]),
  );
  return keys.flatMap((key) => stringsOf(read(map, key)));
}
