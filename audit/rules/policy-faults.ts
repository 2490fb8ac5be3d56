import { about, needsGate, type Check, type Hit } from "./rule.ts";

/** `approve-all` and `bypass-permissions`, and whatever else a framework's reader found wrong with a policy. */
export const policyFaults: Check = (subject) => {
  const general: Hit[] = [...subject.app.faults, ...subject.agents.flatMap(({ faults = [] }) => faults)];
  const reported = new Set(general);
  const ofTools = subject.holdings.flatMap((holding): Hit[] => {
    const { fault } = holding.gate;
    if (!fault || reported.has(fault) || holding.behaviour.gate) return [];
    const matters = needsGate(subject, holding) || holding.behaviour.risk?.stakes === "high";
    // An allow-list is meant for harmless tools, and so is a hook that allows.
    return matters || holding.tool.kind !== "claude"
      ? [{ ...about(holding), ...fault, slight: !matters && holding.behaviour.readOnly }]
      : [];
  });
  return [...general, ...ofTools];
};
