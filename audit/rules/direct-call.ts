import type { Check } from "./rule.ts";

export const directCall: Check = ({ directCalls }) =>
  directCalls.map(({ holding, site, within, frames }) => ({
    rule: "direct-call",
    site,
    message: `${within?.name ?? "This code"} calls the body of ${holding.name} itself, past its gate (${holding.gate.reason})`,
    action: holding.name,
    risk: holding.behaviour.risk,
    initiator: within ? "agent" : frames.some(({ byUser }) => byUser) ? "user" : undefined,
  }));
