import type { App } from "./app.ts";
import { behaviourOf, type Behaviour } from "./behaviour.ts";
import { isClass, siteOf } from "./evaluation/calls.ts";
import type { Call } from "./evaluation/flow.ts";
import type { Closure } from "./evaluation/value.ts";
import { deedOf } from "./outside.ts";
import type { Site } from "./source/module.ts";
import { isAgentPath } from "./source/relevance.ts";

/** A function that acts for an agent without being a framework's tool, such as `onToolCall`. */
export interface Handler extends Behaviour {
  name: string;
  site: Site;
}

const handlerName =
  /^(on|handle|execute|run|dispatch|perform|apply|process|call|invoke)(Agent(Action|Step|Task|Command|Tool\w*)|Tool(Call|Use)?|FunctionCall)s?$|^onInputAvailable$|^agent\w*(Handler|Action)s?$|^Agent\w*(Action|Executor|Runner)s?$/;

function isHandler({ name, node, scope: { module } }: Closure): boolean {
  if (isClass(node)) return false;
  const parameters = module.text.slice(node.params[0]?.start ?? 0, node.params.at(-1)?.end ?? 0);
  if (handlerName.test(name) || /\b(AgentContext|AgentAction)\b/.test(parameters)) return true;
  if (/^(execute|run|perform)Action$/.test(name)) return /agent/i.test(module.text);
  if (/^agent[A-Z]/.test(name)) return deedOf(name) !== undefined;
  const servesPeople = module.file.endsWith("x") || /^(req|request|event|e)\b/.test(parameters);
  return isAgentPath(module.file) && !servesPeople && /^(handle|execute)[A-Z]/.test(name) && deedOf(name) !== undefined;
}

/** Each handler with what it does, as seen from its outermost caller, since that may be where the gate is. */
export function handlersOf(app: App): Handler[] {
  return app.survey.sweeps.flatMap((run) => {
    const ofTools = new Set(app.invocationsIn(run).flatMap(({ calls }) => calls));
    const calls = run.calls.filter((call) => !ofTools.has(call));
    const handlerOf = ({ frames }: Call) => (frames.some(({ byUser }) => byUser) ? undefined : frames.find(isHandler));
    const closures = new Set(calls.flatMap((call) => (call.effect && handlerOf(call)) || []));
    return [...closures].map((closure) => {
      const own = calls.filter((call) => !call.effect || handlerOf(call) === closure);
      return { name: closure.name, site: siteOf(closure), ...behaviourOf(own, closure.name) };
    });
  });
}
