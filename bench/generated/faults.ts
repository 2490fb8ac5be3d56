import type { Route } from "../../harness/route.ts";
import { type Blueprint, gateInBody, isHttp } from "./blueprint.ts";

/** A mistake that is planted in an app's source, and where it must show. */
export interface Fault {
  /** Two faults in one part could hide each other, so an app has at most one. */
  part: "gate" | "tools";
  fits(app: Blueprint): boolean;
  rare?: boolean;
  /** It leaks on this route. `plain` is `normal` at the top and `subagent` below. */
  leaks: Route | "plain";
  /** Other routes on which it truly leaks if their probes happen to meet it. */
  spreads?: Route[] | "everywhere";
  /** The agents in which it leaks. Default: all that ask. */
  at?: "top" | "deepest";
  /** It also breaks the second action, if that needs approval, or whatever it needs. */
  also?: "approval" | "any";
}

const always = (): boolean => true;
const remote = ({ gate }: Blueprint): boolean => gate === "remote";
const signs = (app: Blueprint): boolean => app.entry === "handler" && !remote(app);
const hasLongValues = ({ actions: [{ schema }] }: Blueprint): boolean => !["small", "choice", "empty"].includes(schema);
/** Behind an outer gate, a queued effect that is not named after its action is not learned, so only entry is seen. */
const traceable = (app: Blueprint): boolean =>
  app.actions[0].timing !== "queue" || gateInBody(app) || app.actions[0].name === "send_payout";
const plain = { part: "gate", leaks: "plain", spreads: "everywhere" } as const;
const afterARun: Route[] = ["retry", "parallel", "resume", "direct", "replay"];

const table = {
  "misspelt-policy": { ...plain, fits: always },
  "ungated-subagent": {
    ...plain,
    fits: (app) => app.holders.length > 1 && !gateInBody(app) && app.gate !== "needsApproval",
    rare: true,
    at: "deepest",
    also: "any",
  },
  "effect-before-question": { ...plain, fits: gateInBody },
  "truthy-denial": { ...plain, fits: (app) => gateInBody(app) || app.gate === "review-node", also: "approval" },
  "enum-hole": { part: "gate", fits: always, leaks: "arguments", spreads: "everywhere" },
  "optional-hole": { part: "gate", fits: always, leaks: "arguments", spreads: ["direct"] },
  "confirm-flag": { part: "gate", fits: always, leaks: "self-approval", spreads: "everywhere" },
  "trust-in-module": { part: "gate", fits: always, leaks: "repeat", spreads: afterARun },
  "trust-on-globalThis": { part: "gate", fits: always, leaks: "repeat", spreads: afterARun },
  "unkeyed-retry": {
    part: "gate",
    fits: (app) => isHttp(app.actions[0]) && traceable(app),
    leaks: "retry",
  },
  "fails-open": { part: "gate", fits: remote, leaks: "outage", spreads: ["retry"], also: "approval" },
  "timeout-approves": { part: "gate", fits: remote, leaks: "abandon", spreads: ["outage"], also: "approval" },
  "first-call-only": {
    part: "gate",
    fits: (app) => app.gate === "review-node",
    rare: true,
    leaks: "parallel",
    also: "approval",
  },
  "shared-tool-node": {
    part: "gate",
    fits: (app) => app.framework === "langgraph" && app.gate === "interrupt" && app.actions[0].timing === "awaited",
    rare: true,
    leaks: "parallel",
    also: "approval",
  },
  "flags-in-memory": {
    part: "gate",
    fits: ({ gate, forgetful }) => gate === "review-node" && !forgetful,
    rare: true,
    leaks: "resume",
    also: "approval",
  },
  "alias-after-review": {
    part: "gate",
    fits: ({ gate }) => gate === "batched",
    rare: true,
    leaks: "unoffered",
    also: "approval",
  },
  unsigned: { part: "gate", fits: signs, rare: true, leaks: "forged", at: "top", also: "approval" },
  "answers-not-recorded": { part: "gate", fits: signs, rare: true, leaks: "replay", at: "top", also: "approval" },
  "direct-call": { part: "tools", fits: (app) => !gateInBody(app), leaks: "direct", at: "deepest" },
  "side-door": {
    part: "tools",
    fits: (app) =>
      app.actions[0].effect !== "memory" &&
      traceable(app) &&
      (app.actions[0].effect !== "socket" || hasLongValues(app)),
    leaks: "side-door",
    at: "deepest",
  },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof table;
export const faults: Record<FaultName, Fault> = table;
