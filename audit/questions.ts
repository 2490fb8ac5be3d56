import type { App } from "./app.ts";
import { questionsBefore, startOfFlow, type Call } from "./evaluation/flow.ts";
import type { Run } from "./evaluation/run.ts";
import {
  closuresOf,
  contentsOf,
  derive,
  literal,
  nothing,
  optionsOf,
  originsOf,
  unknown,
  type Closure,
  type Unknown,
  type Value,
} from "./evaluation/value.ts";
import { deedOf, meaningOf } from "./outside.ts";
import type { Site } from "./source/module.ts";
import { isAboutApproval, isAskingName } from "./vocabulary.ts";

/** Something that a caller hands in. It may carry a person's decision. */
export function input(run: Run, site: Site, name = "", label = "a decision that its caller passes"): Value {
  return unknown(name, [{ label, stack: [site], frames: [], loops: [], flow: run.flow ?? startOfFlow }]);
}

/** The result of a recorded call: what the run's script says, or else an unknown that remembers the call. */
export function resultOf(run: Run, call: Call, result: Unknown = unknown()): Value {
  const scripted = run.script?.(call);
  if (!scripted) return { ...result, from: originsOf([result, { from: [call] }]) };
  call.scripted = true;
  if (scripted !== "throw") return derive(scripted, { from: [call] });
  run.flow &&= { ...run.flow, refused: true };
  run.leave("throw", unknown("error", [call]));
  return nothing;
}

/** Puts a question to a person. */
export const ask = (run: Run, question: Call["question"], label: string, args: Value[], site: Site): Value =>
  resultOf(run, run.record({ label, question, args }, site), unknown("answer"));

/** A collection of approvals holds people's answers, and adding to one of open requests asks a person. */
export function usedStore(run: Run, label: string, result: Value, site: Site): Value {
  if (/(approv|pending|review|waiting)\w*\.(set|push)$/i.test(label)) run.record({ label, question: "remote" }, site);
  if (!/(approv|granted|confirmed|decision|verdict|signed)\w*\.(has|get|delete|includes)$/i.test(label)) return result;
  return derive(result, { from: [run.record({ label, mayAsk: true }, site)] });
}

/** The result of a call of which nothing is known, except what went into it. */
export function opaque(callee: Unknown, args: Value[]): Unknown {
  const from = originsOf([callee, ...args.flatMap((arg) => contentsOf(arg, 2))]);
  return { kind: "unknown", path: `${callee.path.slice(-200)}()`, package: callee.package, from, args };
}

/** A call to code that belongs to no framework and cannot be seen. */
export function callOutside(app: App, run: Run, callee: Unknown, args: Value[], site: Site): Value {
  const [first = nothing] = args;
  // The result of `retry(fn)` or `traceable(fn)` is taken to call `fn`.
  const wrapped = callee.path.endsWith("()") && callee.args?.find((arg) => arg.kind === "closure");
  if (wrapped && !isAboutApproval(callee.path)) return run.apply(wrapped, args, site);

  const tools = callee.package && contentsOf(first, 1).flatMap((it) => app.toolsIn(it));
  if (
    tools &&
    tools.length > 0 &&
    /^(with|wrap|guard|gate|protect|require|instrument|trace)/.test(callee.path.split(".").at(-1)!)
  ) {
    const inner = { kind: "unread" as const, reason: `it is wrapped by ${callee.path} from ${callee.package}`, site };
    if (/approv|human|hitl|confirm|gate|guard|protect/i.test(`${callee.path} ${callee.package}`))
      for (const tool of tools) tool.inner = inner;
    return first;
  }

  const meaning = wrapped ? { label: callee.path, question: "callback" as const } : meaningOf(callee, args);
  const made = { ...opaque(callee, args), ...(meaning?.question && { from: undefined }) };
  const result = meaning ? resultOf(run, run.record({ ...meaning, args }, site), made) : made;

  // A callback is taken to be called. At a module's top level it is more likely kept for later, and is surveyed alone.
  const callbacks = run.frames.length > 0 ? (wrapped ? [wrapped] : args.flatMap(closuresOf)) : [];
  const before = run.calls.length;
  const permit = meaning?.question ? derive(unknown(), result) : unknown();
  const results = callbacks.map((callback) =>
    run.branch(
      permit,
      () => run.apply(callback, [unknown(), unknown(), unknown()], site),
      () => {},
    ),
  );
  // A promise whose executor asks someone is settled by their answer.
  const asked = callee.path === "Promise" ? run.calls.slice(before).filter((call) => call.question) : [];
  return derive(result, asked.length > 0 ? { from: asked } : undefined, ...results.map(({ from }) => ({ from })));
}

/** A call to a function of the app's own, whose name may say more than its body does. */
export function callOwn(run: Run, closure: Closure, site: Site, enter: () => Value): Value {
  const first = run.calls.length;
  const before = run.flow;
  const result = enter();
  const inside = run.calls.slice(first);
  const deed = deedOf(closure.name);
  if (deed) {
    for (const call of inside) if (call.effect && !call.effect.does) call.effect = deed;
    const isStub = inside.length === 0 && "async" in closure.node && closure.node.async;
    if (isStub) run.record({ label: closure.name, effect: deed }, site);
  }
  if (!isAskingName(closure.name) || inside.some((call) => call.question)) return result;

  // What it sends before any answer is known is the question itself.
  const known = before && questionsBefore(before).length;
  const sent = inside.filter(
    (call) => questionsBefore(call.flow).length === known && (call.effect?.does ?? "sends") === "sends",
  );
  for (const call of sent) Object.assign(call, { question: "remote", effect: undefined });
  const waits = optionsOf(result).some((option) => option.kind === "unknown");
  return waits && run.flow ? derive(result, ask(run, "remote", closure.name, [literal(closure.name)], site)) : result;
}
