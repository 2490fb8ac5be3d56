import type { Run } from "../evaluation/run.ts";
import type { App } from "../app.ts";
import {
  closuresOf,
  contentsOf,
  itemsOf,
  literal,
  native,
  nothing,
  stated,
  struct,
  structsOf,
  truthOf,
  unknown,
} from "../evaluation/value.ts";
import { bodyOf, noGate, strongest, type Gate, type Tool } from "../model.ts";
import { agentResult, checkAnswer } from "./answers.ts";
import type { Framework } from "./framework.ts";
import { asksIn } from "./langgraph-state.ts";
import { declaredGate, toolsByName } from "./policy.ts";

const callersOf = new WeakMap<object, Set<Run>>();

export const openAiAgents: Framework = {
  packages: /^@openai\/agents/,

  call({ app, run, callee, name, args: [first = nothing], site, own }) {
    if (callee.path.endsWith(".state.approve")) {
      checkAnswer(app, run, literal(true), site);
      return nothing;
    }
    if (!own) return undefined;
    if (name === "run") {
      for (const agent of structsOf(first)) callersOf.get(agent)?.add(run);
      return agentResult(run, site);
    }
    if (name === "tool") {
      for (const value of structsOf(first)) {
        const tool = app.define(run, value, "openai", site);
        value.props.set(
          "invoke",
          native((_, at, caller) => caller.apply(bodyOf(tool), [unknown("input"), unknown("context")], at)),
        );
      }
      return first;
    }
    if (name === "invokeFunctionTool") return run.apply(stated(first, "tool", "invoke"), [], site);
    if (name === "defineToolInputGuardrail") return first;
    if (!/^(Realtime)?Agent(\.create)?$/.test(callee.path)) return undefined;
    const gateFor = (_: string, tool?: Tool) =>
      tool ? strongest([declaredGate(app, tool), ...otherGates(app, tool)], "") : noGate("no needsApproval covers it");
    const agent = struct({ tools: stated(first, "tools") }, true);
    const callers = new Set<Run>();
    callersOf.set(agent, callers);
    app.defineAgents(run, () => [{ site, ...toolsByName(app, stated(first, "tools")), gateFor }], callers);
    return agent;
  },
};

function otherGates(app: App, { value, site }: Tool): Gate[] {
  if (value.props.has("isEnabled") && truthOf(stated(value, "isEnabled")) === false)
    return [{ kind: "refuses", reason: "it is never enabled", site }];
  const guardrails = itemsOf(stated(value, "inputGuardrails"))
    .items.flatMap((it) => contentsOf(it, 1))
    .flatMap(closuresOf);
  const asks = guardrails.some((guardrail) => asksIn(app.ask(guardrail, [unknown("call")], site).run));
  return asks ? [{ kind: "asks", reason: "an input guardrail asks first", site }] : [];
}
