import type { App } from "../app.ts";
import { spreadInto } from "../evaluation/properties.ts";
import type { Run } from "../evaluation/run.ts";
import {
  across,
  isStated,
  itemsOf,
  native,
  nothing,
  optionsOf,
  stated,
  struct,
  truthOf,
  unknown,
  type Struct,
  type Value,
} from "../evaluation/value.ts";
import { nameOf, noGate, type Agent, type Gate, type Tool } from "../model.ts";
import { agentResult } from "./answers.ts";
import type { Site } from "../source/module.ts";

/** What a policy gives for these arguments: itself if it is a value, else its result. */
export function decide(
  app: App,
  policy: Value,
  args: Value[],
  site: Site,
  script?: Run["script"],
): { result: Value; policy: string } {
  let source = "";
  const result = across(policy, (option) => {
    if (option.kind !== "closure" && option.kind !== "native") return option;
    const asked = app.ask(option, args, site, script);
    for (const { scope, node } of asked.run.entered) source += scope.module.text.slice(node.start, node.end);
    return asked.run.flow ? asked.result : unknown("throws");
  });
  return { result, policy: source };
}

/** A gate that is a boolean, or a function that returns one. */
export function flagGate(app: App, flag: Value, option: string, args: Value[], site: Site): Gate {
  if (!isStated(flag)) return noGate(`it has no ${option}`);
  const { result, policy } = decide(app, flag, args, site);
  const truth = truthOf(result);
  if (truth === false) return noGate(`its ${option} is never true`);
  if (optionsOf(flag).every(({ kind }) => kind === "unknown"))
    return { kind: "unread", reason: `${option} is set`, site };
  return {
    kind: "asks",
    reason: `${option} asks ${truth ? "on every call" : "on some calls"}`,
    site,
    always: truth,
    policy,
  };
}

const flags: Partial<Record<Tool["kind"], string>> = {
  ai: "needsApproval",
  openai: "needsApproval",
  mastra: "requireApproval",
};

/** The gate that is declared on the tool itself, and so goes wherever the tool does. */
export function declaredGate(app: App, tool: Tool): Gate {
  const option = flags[tool.kind];
  if (!option) return noGate("no policy covers it");
  if (!tool.value.props.has("execute") && !tool.value.open && tool.kind === "ai") {
    return { kind: "unread", reason: "it has no execute, so the app decides whether it runs", site: tool.site };
  }
  return flagGate(
    app,
    stated(tool.value, option),
    option,
    [unknown("input"), unknown("context")],
    tool.value.keys.get(option) ?? tool.site,
  );
}

export function merged(...values: Value[]): Struct {
  const whole = struct();
  for (const value of values) spreadInto(whole, value);
  return whole;
}

export function toolsByKey(app: App, tools: Value): Pick<Agent, "tools" | "open"> {
  const { props, open } = merged(tools);
  const held = [...props].flatMap(([name, value]) => app.toolsIn(value).map((tool) => ({ name, tool })));
  return { tools: held, open };
}

export function toolsByName(app: App, tools: Value): Pick<Agent, "tools" | "open"> {
  const { items, open } = itemsOf(tools);
  const held = items.flatMap((item) => app.toolsIn(item)).map((tool) => ({ name: nameOf(tool), tool }));
  const named = held.every(({ tool }) => stated(tool.value, "name").kind === "literal");
  return { tools: held, open: open || !named || items.some((item) => app.toolsIn(item).length === 0) };
}

/** An agent object that notes the options of each call made on it, and the runs that make them. */
export function agentObject(
  methods: string[],
  optionsAt: number,
): { value: Struct; calls: Value[]; callers: Set<Run> } {
  const callers = new Set<Run>();
  const calls: Value[] = [];
  const call = native((args, site, run) => {
    calls.push(args[optionsAt] ?? nothing);
    callers.add(run);
    return agentResult(run, site);
  });
  return { value: struct(Object.fromEntries(methods.map((method) => [method, call])), true), calls, callers };
}

/** The settings that an agent runs with: its own, and each call's where that call overrides one of the keys. */
export function settingsInUse(settings: Value, calls: Value[], keys: string[]): Value[] {
  const overriding = [...new Set(calls)].filter((call) => keys.some((key) => isStated(stated(call, key))));
  const plain = overriding.length === 0 || calls.some((call) => !overriding.includes(call));
  return [...(plain ? [settings] : []), ...overriding.map((call) => merged(settings, call))];
}

/** The keys of a policy map that gate something. */
export function gatingKeys(policy: Value, site: Site, gates: (entry: Value) => boolean): Map<string, Site> {
  const { props, keys } = merged(policy);
  return new Map([...props].flatMap(([key, entry]) => (gates(entry) ? [[key, keys.get(key) ?? site]] : [])));
}
