import type { App } from "../app.ts";
import { read } from "../evaluation/properties.ts";
import type { Run } from "../evaluation/run.ts";
import {
  closuresOf,
  isStated,
  itemsOf,
  list,
  literal,
  native,
  nothing,
  optionsOf,
  stated,
  stringOf,
  struct,
  structsOf,
  truthOf,
  unknown,
  type Struct,
  type Value,
} from "../evaluation/value.ts";
import { bodyOf, noGate, strongest, type Agent, type Gate } from "../model.ts";
import type { Site } from "../source/module.ts";
import { isAboutApproval } from "../vocabulary.ts";
import { checkAnswer } from "./answers.ts";
import type { Framework } from "./framework.ts";
import { asksIn, callTo, stateWith } from "./langgraph-state.ts";
import { agentObject, flagGate, gatingKeys, merged, settingsInUse, toolsByName } from "./policy.ts";

const deepAgentTools = [
  "ls",
  "read_file",
  "write_file",
  "edit_file",
  "delete",
  "glob",
  "grep",
  "execute",
  "task",
  "write_todos",
];

export const langChain: Framework = {
  packages: /^(langchain|deepagents|@langchain\/(core|langgraph))(\/|$)/,

  call({ app, run, name, args: [first = nothing, second = nothing], site, own }) {
    if (!own) return undefined;
    switch (name) {
      case "tool":
        return define(app, run, merged(second, struct({ func: first })), site);
      case "DynamicStructuredTool":
      case "DynamicTool":
        return define(app, run, merged(first), site);
      case "humanInTheLoopMiddleware":
        return Object.assign(merged(struct({ interruptOn: struct() }), first), { site });
      case "createMiddleware":
        return first;
      case "createAgent":
      case "createReactAgent":
      case "createDeepAgent": {
        const { value, calls, callers } = agentObject(["invoke", "stream", "streamEvents"], 1);
        const overrides = () =>
          calls.map((call) => merged(call, struct({ contextPolicy: stated(call, "context", "interruptOn") })));
        const read = name === "createDeepAgent" ? deepAgents : (...args: Parameters<typeof agent>) => [agent(...args)];
        app.defineAgents(
          run,
          () =>
            settingsInUse(first, overrides(), ["contextPolicy", "interruptBefore"]).flatMap((it) =>
              read(app, it, site),
            ),
          callers,
        );
        return value;
      }
      default:
        return undefined;
    }
  },

  struct(app, run, made) {
    if (made.props.size === 1 && stringOf(stated(made, "type")) === "approve" && made.site) {
      checkAnswer(app, run, literal(true), made.site);
    }
  },

  subclass(app, run, made, parent) {
    if (!/^(Structured)?Tool$/.test(parent) || !made.site) return;
    made.props.set("func", stated(made, "_call"));
    define(app, run, made, made.site);
  },
};

function define(app: App, run: Run, value: Struct, site: Site): Struct {
  const tool = app.define(run, value, "langchain", site);
  const invoke = native(([input = nothing], at, caller) =>
    caller.apply(bodyOf(tool), [isStated(stated(input, "args")) ? unknown("input") : input, unknown("config")], at),
  );
  for (const method of ["invoke", "call", "stream", "batch"]) value.props.set(method, invoke);
  for (const method of ["withRetry", "withConfig"])
    value.props.set(
      method,
      native(() => value),
    );
  value.open = true;
  return value;
}

/** The main agent, the general-purpose subagent that it always has, and each subagent that is declared as data. */
function deepAgents(app: App, settings: Value, site: Site): Agent[] {
  const inherited = struct({ tools: stated(settings, "tools"), interruptOn: stated(settings, "interruptOn") });
  const declared = itemsOf(stated(settings, "subagents")).items.flatMap(structsOf);
  const replaced = declared.some((it) => stringOf(stated(it, "name")) === "general-purpose");
  const general = agent(
    app,
    inherited,
    site,
    " in the general-purpose subagent, which gets the tools but not the middleware",
  );
  const subagents = declared
    .filter((it) => !it.props.has("runnable") && !it.props.has("graphId"))
    .map((it) => {
      const forks = stringOf(stated(it, "mode")) === "fork";
      return agent(
        app,
        merged(forks ? settings : inherited, it),
        it.site ?? site,
        it.props.has("interruptOn") ? " in this subagent, whose interruptOn replaces its parent's" : "",
      );
    });
  // A review middleware takes the place of `interruptOn` on the main agent.
  const reviews = itemsOf(stated(settings, "middleware")).items.some((it) => isStated(stated(it, "interruptOn")));
  const main = agent(app, reviews ? merged(settings, struct({ interruptOn: nothing })) : settings, site);
  return [main, ...(replaced ? [] : [general]), ...subagents].map((it) => ({ ...it, builtIn: deepAgentTools }));
}

function agent(app: App, settings: Value, site: Site, where = ""): Agent {
  const middleware = itemsOf(stated(settings, "middleware"));
  const layers = middleware.items.flatMap(optionsOf);
  const override = stated(settings, "contextPolicy");
  const maps = [settings, ...layers]
    .map((it) => stated(it, "interruptOn"))
    .filter(isStated)
    .map((it) => (isStated(override) ? override : it));
  const tools = stated(settings, "tools");
  const toolLists = [
    isStated(stated(tools, "tools")) ? stated(tools, "tools") : tools,
    ...layers.map((it) => stated(it, "tools")),
  ].map(itemsOf);
  const pausesBefore = itemsOf(stated(settings, "interruptBefore")).items.some((it) => stringOf(it) === "tools");
  const foreign = layers
    .filter((it) => it.kind === "unknown")
    .filter((it) => !langChain.packages.test(it.package ?? ""));

  const gateFor = (name: string): Gate => {
    const gates = [
      ...maps.map((map) => reviewGate(app, map, name, site)),
      ...[settings, ...layers].flatMap(structsOf).flatMap((it) => hookGates(app, it, name, site)),
    ];
    if (pausesBefore)
      gates.push({ kind: "asks", reason: "interruptBefore pauses before every tool", site, always: true, policy: "" });
    if (middleware.open || foreign.some((it) => isAboutApproval(it.path)))
      gates.push({ kind: "unread", reason: "the agent's middleware may review it", site });
    const gate = strongest(gates, "no middleware reviews it");
    return gate.kind === "none" ? { ...gate, reason: gate.reason + where } : gate;
  };
  const held = toolsByName(
    app,
    list(
      toolLists.flatMap(({ items }) => items),
      toolLists.some(({ open }) => open),
    ),
  );
  const policyKeys = new Map(maps.flatMap((map) => [...gatingKeys(map, site, (entry) => truthOf(entry) !== false)]));
  return { site, ...held, open: held.open || foreign.length > 0, gateFor, policyKeys };
}

function reviewGate(app: App, map: Value, name: string, site: Site): Gate {
  const entry = read(map, name);
  const at = merged(map).keys.get(name) ?? site;
  if (truthOf(entry) === false)
    return noGate(isStated(entry) ? "its interruptOn entry is false" : "no interruptOn entry names it");
  const when = stated(entry, "when");
  const request = struct({ toolCall: callTo(name) }, true);
  return flagGate(
    app,
    isStated(when) ? when : structsOf(entry).length > 0 ? literal(true) : entry,
    "interruptOn",
    [request],
    at,
  );
}

/** Hooks that the app wrote itself. */
function hookGates(app: App, layer: Struct, name: string, site: Site): Gate[] {
  return ["wrapToolCall", "afterModel", "postModelHook"].flatMap((key): Gate[] => {
    const given = stated(layer, key);
    const hook = isStated(stated(given, "hook")) ? stated(given, "hook") : given;
    if (closuresOf(hook).length === 0) return [];
    const at = layer.keys.get(key) ?? site;
    let passed = false;
    const handler = native(() => ((passed = true), unknown()));
    const request = struct(
      { toolCall: callTo(name), tool: struct({ name: literal(name) }, true), state: stateWith(name) },
      true,
    );
    const { run } = app.ask(
      hook,
      key === "wrapToolCall" ? [request, handler] : [stateWith(name), unknown("runtime")],
      at,
    );
    if (asksIn(run)) return [{ kind: "asks", reason: `a ${key} hook asks first`, site: at }];
    const opaque = run.calls.length > 0;
    return key === "wrapToolCall" && !passed && !opaque
      ? [{ kind: "refuses", reason: "a wrapToolCall hook never lets it run", site: at }]
      : [];
  });
}
