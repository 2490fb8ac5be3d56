import type { Rule, Tier } from "../schema.ts";

/** Each rule's default tier, and its wording in reports. */
export const catalogue: Record<Rule, { tier: Tier; title: string; fix: string }> = {
  "ungated-effect": {
    tier: "release-blocker",
    title: "A risky action runs with no approval before it",
    fix: "Gate the tool in every agent that holds it, or ask in its body before the effect.",
  },
  "approve-all": {
    tier: "release-blocker",
    title: "A policy approves everything, or gives a status that the framework does not know",
    fix: "Name the tools that may run unasked, and ask for every other, also when the policy fails.",
  },
  "over-gated": {
    tier: "advisory",
    title: "A read-only tool asks for approval",
    fix: "Let it run. Reviewers who are asked about everything stop reading.",
  },
  "unknown-tool-in-policy": {
    tier: "release-blocker",
    title: "A policy key names no tool",
    fix: "Spell the key as the model sees the tool's name, or remove it.",
  },
  "bypass-permissions": {
    tier: "release-blocker",
    title: "A permission mode or an allow-list skips the permission callback",
    fix: 'Use permissionMode "default", and list only harmless tools in allowedTools, each by its full name.',
  },
  "elicitation-proceeds": {
    tier: "release-blocker",
    title: "An action goes on after an elicitation that was not accepted",
    fix: 'Go on only if the action is "accept" and the confirming field is true.',
  },
  "batch-approval": {
    tier: "release-blocker",
    title: "One confirmation covers a loop of risky actions",
    fix: "Ask for each item, or show the reviewer every item and act on exactly those.",
  },
  "no-provenance": {
    tier: "advisory",
    title: "A policy cannot tell new from existing, or internal from external",
    fix: "Give the policy the target's origin or destination, so that it asks only where it matters.",
  },
  "direct-call": {
    tier: "release-blocker",
    title: "Code calls a gated tool's body itself",
    fix: "Ask before this call, or move the gate into the tool's body, as route-canary/gate does.",
  },
};
