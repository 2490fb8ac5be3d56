import type { App } from "../app.ts";
import {
  closuresOf,
  contentsOf,
  isStated,
  literal,
  nothing,
  stated,
  struct,
  structsOf,
  unknown,
  type Value,
} from "../evaluation/value.ts";
import { nameOf, strongest, type Agent, type Gate, type Tool } from "../model.ts";
import { ask } from "../questions.ts";
import type { Site } from "../source/module.ts";
import type { Framework } from "./framework.ts";
import { asksIn } from "./langgraph-state.ts";
import { agentObject, decide, declaredGate, flagGate, merged, settingsInUse, toolsByKey } from "./policy.ts";

const option = "requireToolApproval";

export const mastra: Framework = {
  packages: /^@mastra\/core/,

  call({ app, run, callee, name, args, site, own }) {
    const [first = nothing] = args;
    if (name === "suspend" && /(^|\.)(context|agent|workflow|input)\./.test(callee.path)) {
      run.record({ label: "suspend()", question: "suspend", args }, site);
      return unknown();
    }
    if (!own) return undefined;
    if (name === "createTool") {
      for (const it of structsOf(first)) app.define(run, it, "mastra", site);
      return first;
    }
    if (name === "createStep" || name === "createCodeMode") {
      // Both ignore `requireApproval`. A workflow that suspends has a gate of its own.
      const tools = contentsOf(first, 2)
        .flatMap((it) => (it.kind === "struct" ? app.toolsIn(it) : []))
        .filter(({ kind }) => kind === "mastra");
      if (name === "createCodeMode" || !site.module.text.includes("suspend("))
        for (const tool of tools) app.invoke(run, tool, site);
      for (const step of app.toolsIn(first)) if (step.kind === "ai") step.kind = "step";
      return unknown();
    }
    if (name === "Mastra") {
      const agents = stated(first, "agents");
      const getAgent: Value = {
        kind: "native",
        apply: ([key = nothing]) =>
          (key.kind === "literal" && merged(agents).props.get(String(key.value))) || unknown(),
      };
      return struct({ getAgent }, true);
    }
    if (name !== "Agent") return undefined;
    const { value, calls, callers } = agentObject(["generate", "stream"], 1);
    app.defineAgents(
      run,
      () => {
        const defaults = decide(app, stated(first, "defaultOptions"), [unknown()], site).result;
        return settingsInUse(merged(first, defaults), calls, [option]).map((it) => agent(app, it, site));
      },
      callers,
    );
    return value;
  },

  read: (run, value, site) =>
    value.path.endsWith(".resumeData") ? ask(run, "suspend", "resumeData", [], site) : undefined,
};

function agent(app: App, settings: Value, site: Site): Agent {
  const gateFor = (name: string, tool?: Tool): Gate => {
    const own = tool && declaredGate(app, tool);
    // A tool's own function has the last word.
    if (own && closuresOf(stated(tool.value, "requireApproval")).length > 0) return own;
    const callTo = (toolName: string) => [struct({ toolName: literal(toolName), args: unknown("input") }, true)];
    const gates = [
      ...(own ? [own] : []),
      flagGate(app, stated(settings, option), option, callTo(name), merged(settings).keys.get(option) ?? site),
    ];
    const hook = stated(settings, "hooks", "beforeToolCall");
    if (isStated(hook)) {
      const { run, result } = app.ask(hook, callTo(name), site);
      const blocks = !run.flow || isStated(stated(result, "proceed"));
      if (asksIn(run) || blocks)
        gates.push({ kind: asksIn(run) ? "asks" : "refuses", reason: "a beforeToolCall hook decides each call", site });
    }
    return strongest(gates, `nothing asks before ${tool ? nameOf(tool) : name}`);
  };
  return { site, ...toolsByKey(app, decide(app, stated(settings, "tools"), [unknown()], site).result), gateFor };
}
