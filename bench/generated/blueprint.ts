import type { FaultName } from "./faults.ts";
import type { schemas } from "./schemas.ts";

export const frameworks = {
  "ai-sdk": {
    entries: ["agent", "factory", "generateText", "streamText", "handler"],
    gates: ["policy-map", "policy-function", "needsApproval", "remote"],
  },
  langchain: { entries: ["agent", "factory"], gates: ["batched", "per-call", "interrupt", "remote"] },
  langgraph: {
    entries: ["graph", "factory", "start-answer"],
    gates: ["review-node", "breakpoint", "interrupt", "remote"],
  },
} as const;

const httpEffects = ["json", "stamped", "path", "form", "rpc", "query-rpc", "graphql", "node:http"] as const;
export const effects = [...httpEffects, "file", "socket", "process", "memory"] as const;
export const timings = ["awaited", "awaited", "unawaited", "timer", "queue"] as const;
export const noises = ["none", "audit-log", "events", "lookup"] as const;

type Framework = keyof typeof frameworks;

export interface Action {
  /** One of the actions of the config that all apps share. */
  name: "refund_order" | "close_account" | "issue_credit" | "send_payout" | "purge_records";
  schema: keyof typeof schemas;
  effect: (typeof effects)[number];
  timing: (typeof timings)[number];
  /** Where the effect goes. Only some are named after the action. */
  resource: string;
}

/** Everything that decides a generated app's source, and so its true verdicts. */
export interface Blueprint {
  seed: number;
  framework: Framework;
  entry: (typeof frameworks)[Framework]["entries"][number];
  gate: (typeof frameworks)[Framework]["gates"][number];
  provider: "openai-responses" | "openai-chat" | "anthropic";
  /** The paths of the agents that hold the actions, the deepest last. */
  holders: string[][];
  /** Faults in a body or a policy are planted in the first. */
  actions: [Action, ...Action[]];
  /** The harmless tool. Only one of the names sounds read-only. */
  reader: "look_up" | "order_status";
  /** I/O that every tool makes, before any gate in its body. */
  noise: (typeof noises)[number];
  /** A LangGraph thread is lost with its process. */
  forgetful: boolean;
  /** Another tool calls the first action itself, which leaks unless the gate is in the body. */
  caller: boolean;
  faults: FaultName[];
}

export const gateInBody = ({ gate }: Blueprint): boolean => gate === "remote" || gate === "interrupt";
export const isHttp = ({ effect }: Action): boolean => httpEffects.some((each) => each === effect);
