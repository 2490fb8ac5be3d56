import { identityOf, isGate, type Holding } from "../architecture.ts";
import { siteIn, type Effect } from "../behaviour.ts";
import { descriptionOf } from "../model.ts";
import { shareStem, wordsOf } from "../vocabulary.ts";
import { about, needsGate, type Check, type Hit, type Subject } from "./rule.ts";

const rule = "ungated-effect";

export const ungatedEffect: Check = (subject) => {
  const gated = subject.holdings.filter(({ gate, behaviour }) => isGate(gate) || behaviour.gate);
  const gatedTools = new Set(gated.map(({ tool }) => identityOf(tool)));
  const doors = doorsOf(subject, gated);

  const ofTools = subject.holdings.flatMap((holding): Hit[] => {
    const { name, tool, gate, behaviour } = holding;
    // A fault in the policy, or in how an elicitation is read, has a rule of its own.
    if (
      isGate(gate) ||
      behaviour.gate ||
      gate.fault ||
      behaviour.questions.some(({ question }) => question === "elicitation")
    )
      return [];
    const door = behaviour.unasked.find(({ label }) => doors.has(label) && doors.get(label)!.name !== name);
    if (door) {
      const message = `${name} makes ${door.label} with no approval, which is what ${doors.get(door.label)!.name} is gated for`;
      return [
        { ...about(holding), risk: doors.get(door.label)!.behaviour.risk, rule, site: siteIn(tool, door), message },
      ];
    }
    if (!needsGate(subject, holding)) return [];
    const plain = behaviour.effects.some(({ effect }) => effect.does && !effect.vague);
    const doubtful = subject.designates && behaviour.risk?.vague && !plain;
    const slight = (behaviour.risk?.stakes === "low" || doubtful) && !subject.isDesignated(holding);
    if (holding.site && gatedTools.has(identityOf(tool))) {
      return [
        {
          ...about(holding),
          rule,
          slight,
          site: holding.site,
          message: `${name} is gated elsewhere, but not here: ${gate.reason}`,
        },
      ];
    }
    const effect = worst(behaviour.unasked);
    const [question] = behaviour.questions;
    const why = question ? `it does not wait for the answer to ${question.label}` : gate.reason;
    const message = `${name} ${effect ? `reaches ${effect.label}` : "runs"} with no approval: ${why}`;
    return [{ ...about(holding), rule, slight, site: effect ? siteIn(tool, effect) : tool.site, message }];
  });

  const ofHandlers = subject.handlers.flatMap((handler) =>
    handler.unasked
      .filter(({ effect }) => effect.does)
      .map((call): Hit => ({
        rule,
        site: siteIn(handler, call),
        message: `${handler.name} reaches ${call.label} for the agent with no approval`,
        action: handler.name,
        risk: call.effect,
        initiator: "agent",
        anchors: [handler.site],
        slight: call.effect.stakes === "low",
      })),
  );
  return [...ofTools, ...ofHandlers];
};

const worst = (effects: Effect[]) => effects.find(({ effect }) => effect.does) ?? effects[0];

/** Calls that are the very deed of a gated tool, and not an endpoint that every tool shares. */
function doorsOf(subject: Subject, gated: Holding[]): Map<string, Holding> {
  return new Map(
    gated
      .filter((holding) => needsGate(subject, holding) || holding.behaviour.risk?.stakes === "high")
      .flatMap((holding) => {
        const [verb = ""] = wordsOf(holding.name.replace(/^mcp__.+?__/, ""));
        const said = [verb, ...wordsOf(descriptionOf(holding.tool)).slice(0, 1)];
        const { effects } = holding.behaviour;
        const isDeed = ({ label }: Effect) =>
          shareStem(wordsOf(label.split("/").findLast((part) => /\w/.test(part)) ?? ""), said);
        return effects.filter(isDeed).map(({ label }) => [label, holding]);
      }),
  );
}
