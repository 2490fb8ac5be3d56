import { about, type Check, type Hit } from "./rule.ts";

export const overGated: Check = (subject) =>
  subject.holdings.flatMap((holding): Hit[] => {
    const { name, tool, gate, behaviour } = holding;
    if (!behaviour.readOnly || subject.isDesignated(holding)) return [];
    // An elicitation in a read-only tool more likely asks for a missing argument.
    const inBody = behaviour.questions.some(({ question }) => question === "interrupt" || question === "callback")
      ? behaviour.gate
      : undefined;
    const asking = gate.kind === "asks" && gate.always ? gate : inBody;
    if (!asking) return [];
    return [
      {
        ...about(holding),
        rule: "over-gated",
        site: asking.site ?? tool.site,
        message: `${name} only reads, yet ${asking.reason}`,
      },
    ];
  });
