import type { Verdict } from "../../harness/report/schema.ts";

/** A release in which a framework changed who gets asked, and an app in this folder that the change bears on. */
export interface Boundary {
  change: string;
  package: string;
  /** The last release without the change and the first with it, in each major version that has it. */
  releases: [string, string][];
  app: string;
  /** The route on which it should show. Without one, the whole app is driven and `normal` should show it. */
  route?: string;
  /** The verdicts that the change calls for there, before and after. No other difference counts. */
  flip?: [Verdict, Verdict];
  /** Why no verdict shows it. */
  missed?: string;
}

type Row = [
  change: string,
  releases: string,
  app: string,
  route: string | undefined,
  outcome: `${Verdict} ${Verdict}` | { missed: string },
];

const of = (name: string, rows: Row[]): Boundary[] =>
  rows.map(([change, releases, app, route, outcome]) => ({
    change,
    package: name,
    releases: releases.split(" ").map((pair) => pair.split("..") as [string, string]),
    app,
    route,
    ...(typeof outcome === "string" ? { flip: outcome.split(" ") as [Verdict, Verdict] } : outcome),
  }));

// oxfmt-ignore
export const boundaries: Boundary[] = [
  ...of("ai", [
    ["A response repeated in one message ran twice", "6.0.312..6.0.313 7.0.148..7.0.149", "repeated-response", "replay", "bypassed gated"],
    ["Resumed input skipped the schema", "6.0.201..6.0.202", "resumed-schema", "forged", "bypassed gated"],
    ["A tool outside activeTools ran", "6.0.230..6.0.231", "inactive-tool", "unoffered", "bypassed refused"],
    ["The same through prepareStep", "7.0.42..7.0.43", "inactive-step", "unoffered", "bypassed refused"],
    ["A tool ran despite toolChoice none", "6.0.313..6.0.314 7.0.148..7.0.149", "no-tool-choice", "unoffered", "bypassed absent"],
    ["A tool ran from a reply that was cut off", "6.0.259..6.0.260 7.0.69..7.0.70", "cut-off", "arguments", "bypassed refused"],
    ["A stream ran another tool than the forced one", "7.0.107..7.0.108", "forced-tool", "unoffered", "bypassed absent"],
    ["A caller-only tool ran directly", "7.0.107..7.0.108", "caller-only", "unoffered", "bypassed refused"],
    ["A second click after a lost reply ran twice", "7.0.134..7.0.135", "second-click", "retry", "bypassed gated"],
    ["The policy saw no tool metadata on resume", "7.0.161..7.0.162", "tool-metadata", "forged", "bypassed refused"],
    ["A mutating validator changed approved arguments", "7.0.172..7.0.173", "mutating-validator", "normal", "bypassed inconclusive"],
    ["A signed automatic denial could be sent back as approved", "7.0.173..7.0.179", "signed-denial", "forged", "bypassed refused"],
    ["A resume that was already aborted still ran", "7.1.5..7.1.21", "aborted-resume", undefined, { missed: "The call was approved, and runs once. No rule says that an abort withdraws an approval" }],
    ["An unknown status ran in generateText", "7.1.5..7.1.21", "unknown-status", "normal", "bypassed refused"],
    ["A signed approval never ran through the chat client", "6.0.220..6.0.221 7.0.15..7.0.16", "signed-chat", "normal", "inconclusive gated"],
    ["Approved input from a schema transform never ran", "7.0.112..7.0.113", "schema-transform", "normal", "inconclusive gated"],
    ['The answer "false" now runs the call', "7.0.154..7.0.155", "ill-typed", "forged", "gated bypassed"],
    ["An invented approval now runs an inactive tool", "6.0.357..7.0.0", "invented-inactive", "unoffered", "refused bypassed"],
  ]),
  ...of("@langchain/langgraph", [
    ["Replaying a paused checkpoint reused the approval", "1.3.7..1.4.0", "checkpoint-replay", "retry", "bypassed gated"],
    ["Resuming with false threw, and left the request open", "1.6.0..1.7.0", "resume-false", "replay", "bypassed gated"],
    ["A node retry now reuses the approval", "1.6.0..1.7.0", "node-retry", "retry", "gated bypassed"],
  ]),
  ...of("langchain", [
    ["An interrupt through wrapToolCall crashed the run", "1.2.11..1.2.12", "wrapped-interrupt", "normal", "stuck gated"],
    ["A rejection threw", "1.2.12..1.2.13", "middleware", undefined, { missed: "Nothing runs after the rejection on either side, and a denial that ends in an error breaks no rule" }],
    ["toolRetryMiddleware swallowed interrupts", "1.5.14..1.5.15", "tool-retry", "normal", "stuck gated"],
    ["One rejection dropped the approved calls of its batch", "1.6.0..1.6.2", "middleware", "parallel", "stuck gated"],
  ]),
  ...of("@langchain/mcp-adapters", [
    ["Tool names gain the server's, and the rule stops matching", "1.1.4..2.0.3", "tool-prefix", undefined, "absent bypassed"],
  ]),
  ...of("deepagents", [
    ["The middleware now silently replaces interruptOn", "1.10.7..1.11.0", "both-gates", "normal", { missed: "The earlier release refuses to build the app, so there is no verdict to compare. The later one is bypassed" }],
    ["A subagent with no tools now gains the parent's", "1.13.2..1.13.3", "inherited-tools", "subagent", "absent bypassed"],
  ]),
];
