import type { App } from "./app.ts";
import { areExclusive, questionsBefore, type Call } from "./evaluation/flow.ts";
import { stated, truthOf } from "./evaluation/value.ts";
import { descriptionOf, originalOf, type Gate, type Tool } from "./model.ts";
import { minor, riskOfTool, worstOf, type Risk } from "./risk.ts";
import type { Site } from "./source/module.ts";
import { shareStem, wordsOf } from "./vocabulary.ts";

export interface Effect extends Call {
  effect: Risk;
  /** The questions whose answers decide whether it happens. */
  askedBy: Call[];
}

/** What a piece of code does to the world, and what it asks first. */
export interface Behaviour {
  questions: Call[];
  effects: Effect[];
  /** The effects that no answer decides. */
  unasked: Effect[];
}

export interface ToolBehaviour extends Behaviour {
  risk: Risk | undefined;
  readOnly: boolean;
  /** The gate inside the body. */
  gate: Gate | undefined;
}

export function behaviourOf(calls: Call[], name: string): Behaviour {
  const asked = new Map(calls.map((call) => [call, questionsBefore(call.flow)]));
  const questions = [...new Set([...calls.filter((call) => call.question), ...[...asked.values()].flat()])];
  const effects = calls.flatMap((call) =>
    call.effect && !questions.includes(call) ? { ...call, effect: call.effect, askedBy: asked.get(call)! } : [],
  );
  const unasked = effects.filter(({ askedBy }) => askedBy.length === 0);
  if (questions.length === 0) return { questions, effects, unasked };

  // Beside a question, a message or a small write is taken for telling the reviewer or for bookkeeping.
  const guardsSomething = unasked.length < effects.length;
  const isTheDeed = ({ effect, label, flow }: Effect) => {
    if (questions.every((question) => areExclusive(question.flow, flow))) return true;
    const serious = effect.stakes === "high" && effect.does !== "sends";
    if (guardsSomething) return serious;
    return (
      serious ||
      shareStem(wordsOf(label), wordsOf(name)) ||
      !/audit|log|notif|slack|chat|event|metric|request|ticket|approv|review/i.test(label)
    );
  };
  return { questions, effects, unasked: unasked.filter(isTheDeed) };
}

/** `others` are the tools whose calls from this body are judged as direct calls, and not as its own effects. */
export function toolBehaviour(app: App, tool: Tool, name: string, others: (tool: Tool) => boolean): ToolBehaviour {
  const trace = app.survey.traceOf(tool);
  const inner = trace ? app.invocationsIn(trace).filter((it) => originalOf(it.tool) !== originalOf(tool)) : [];
  const foreign = new Set(inner.flatMap((it) => (others(it.tool) || it.tool.inner ? it.calls : [])));
  const calls = (trace?.calls ?? []).filter((call) => !foreign.has(call));
  const behaviour = behaviourOf(calls, name);
  const { questions, effects, unasked } = behaviour;

  const hints = stated(tool.value, "annotations");
  const said = truthOf(stated(hints, "readOnlyHint")) ? "read" : riskOfTool(name, descriptionOf(tool));
  const seen = effects.map(({ effect }) => (effect.weak && (said === "read" || said === minor) ? minor : effect));
  // A body that shows no effect is believed to do what its name plainly says, unless it only reads or delegates.
  const hollow =
    effects.length === 0 && inner.length === 0 && !calls.some((call) => call.reads) && tool.kind !== "node";
  const claimed = typeof said === "object" && (effects.length > 0 || (hollow && !said.weak)) ? [said] : [];
  const hinted: Risk[] = truthOf(stated(hints, "destructiveHint"))
    ? [{ stakes: "high", undo: "hard", does: "deletes" }]
    : [];
  const risk = worstOf([...claimed, ...seen, ...hinted]);

  const [question] = questions;
  const asks =
    question && unasked.length === 0
      ? { kind: "asks" as const, reason: `its body waits for ${question.label} first`, site: siteIn(tool, question) }
      : undefined;
  return { ...behaviour, risk, readOnly: said === "read" && !risk && inner.length === 0, gate: tool.inner ?? asks };
}

/** Where a call stands in the body of a tool or a handler, however many helpers lie between. */
export function siteIn(owner: { site: Site }, { stack }: Call): Site {
  const inside = stack.filter((site) => site !== owner.site);
  return (
    inside.find(({ module, start }) => module === owner.site.module && start > owner.site.start) ??
    inside[0] ??
    owner.site
  );
}
