import type { App } from "../app.ts";
import { isGate, type Holding } from "../architecture.ts";
import { siteIn } from "../behaviour.ts";
import { questionsBefore, type Call } from "../evaluation/flow.ts";
import { Run } from "../evaluation/run.ts";
import { literal, nothing, stated, stringOf, struct, type Value } from "../evaluation/value.ts";
import { merged } from "../frameworks/policy.ts";
import { callBody } from "../survey.ts";
import { about, needsGate, type Check, type Hit } from "./rule.ts";

type Script = NonNullable<Run["script"]>;

const placeKey = ({ stack }: Call) => stack.map(({ start }) => start).join();
const answering =
  (kind: Call["question"], answer: Value): Script =>
  (call) =>
    call.question === kind ? answer : undefined;

/** Plays each way of not saying yes to a tool that asks in its body, and looks for an effect that follows all the same. */
export const ignoredRefusal: Check = (subject) =>
  subject.holdings.flatMap((holding): Hit[] => {
    const { name, tool, gate, behaviour } = holding;
    const { questions, unasked } = behaviour;
    if (questions.length === 0 || isGate(gate) || tool.inner || !needsGate(subject, holding)) return [];
    const elicitation = questions.find(({ question }) => question === "elicitation");
    const rule = elicitation ? "elicitation-proceeds" : "ungated-effect";
    if (unasked[0]) {
      const message = `${name} reaches ${unasked[0].label} whatever the answer is`;
      return elicitation ? [{ ...about(holding), rule, site: siteIn(tool, unasked[0]), message }] : [];
    }

    const places = new Set(
      questions.filter(({ label }) => !/^(resumeData|inputResponses|suspend\(\))$/.test(label)).map(placeKey),
    );
    const plays: [string, Script][] = [
      ...(elicitation ? elicitationPlays(elicitation) : []),
      ["while it is suspended", answering("suspend", nothing)],
      [
        questions.some(({ question }) => question === "interrupt")
          ? "when a catch swallows the pause"
          : "when asking fails",
        (call) => (places.has(placeKey(call)) ? "throw" : undefined),
      ],
    ];
    const leaks = plays.flatMap(([when, script]) => {
      const call = leakUnder(subject.app, holding, script);
      return call ? { when, call } : [];
    });
    const [first] = leaks;
    if (!first) return [];
    const message = `${name} still reaches ${first.call.label} ${leaks.map(({ when }) => when).join(", and ")}`;
    return [{ ...about(holding), rule, site: siteIn(tool, first.call), message }];
  });

function elicitationPlays({ args = [] }: Call): [string, Script][] {
  const answer = (action: string, content: Value = nothing) =>
    answering("elicitation", struct({ action: literal(action), content }));
  const fields = [...merged(stated(args[0] ?? nothing, "requestedSchema", "properties")).props];
  const [field] =
    fields.find(
      ([key, schema]) =>
        stringOf(stated(schema, "type")) === "boolean" &&
        /confirm|approv|proceed|^ok|^yes|sure|accept|consent|agree/i.test(key),
    ) ?? [];
  const accepts: [string, Script][] = field
    ? [
        [`on an accept whose ${field} is false`, answer("accept", struct({ [field]: literal(false) }, true))],
        ["on an accept with no content", answer("accept")],
      ]
    : [];
  return [
    ["on decline", answer("decline")],
    ["on cancel", answer("cancel")],
    ...accepts,
    ["when the client cannot be asked", ({ label }) => (label === "getClientCapabilities" ? struct() : undefined)],
  ];
}

/** An effect that the answer was meant to decide, and that happens under the script. */
function leakUnder(app: App, { tool, behaviour }: Holding, script: Script): Call | undefined {
  const guarded = new Set(behaviour.effects.filter(({ askedBy }) => askedBy.length > 0).map(placeKey));
  const serious = behaviour.effects.some(({ effect }) => effect.stakes === "high");
  const run = Object.assign(new Run(app), { script });
  callBody(run, tool);
  const reached = run.calls.filter(
    (call) =>
      call.effect && guarded.has(placeKey(call)) && call.flow.refused && questionsBefore(call.flow).length === 0,
  );
  // Recording a refusal, or telling someone of it, is an effect too, and is not the deed.
  const deed = behaviour.effects.findLast(
    ({ label, effect }) =>
      (serious ? effect.stakes === "high" : true) &&
      !/audit|log|notif|slack|event|reject|den(y|ial)|declin/i.test(label),
  );
  return reached.find(({ label }) => label === deed?.label);
}
