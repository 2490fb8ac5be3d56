import { about, type Check, type Hit } from "./rule.ts";

const origin =
  /provenance|origin|creat|\bmade|madeBy|owne[dr]|author|thisTurn|this_turn|session|exist|isNew|draft|scratch|\btmp|temp(?!l)/i;
const destination =
  /provenance|internal|external|domain|workspace|audience|visibility|public|endsWith|recipient|@|\.to\b|host/i;

/** Reads a policy's source for any sign that it looks at where a target came from, or where a message goes. */
export const noProvenance: Check = ({ holdings }) =>
  holdings.flatMap((holding): Hit[] => {
    const { name, tool, gate, behaviour } = holding;
    const does = behaviour.risk?.does;
    if (gate.kind !== "asks" || gate.policy === undefined || behaviour.gate || !does || does === "pays") return [];
    if (origin.test(gate.policy) || destination.test(gate.policy)) return [];
    const difference =
      does === "deletes" ? "what the agent just made from what existed" : "an internal target from an external one";
    return [
      {
        ...about(holding),
        rule: "no-provenance",
        site: gate.site ?? tool.site,
        message: `The policy for ${name} cannot tell ${difference}`,
      },
    ];
  });
