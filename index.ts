// A config imports this file inside the sandbox, so whatever is heavy is imported only when it is called.
import type { runCanary as run } from "./cli/run-canary.ts";

export type { RunOptions } from "./cli/run-canary.ts";
export type {
  Adapter,
  BodyEntry,
  Decision,
  Driver,
  Observer,
  Question,
  ReplyFormat,
  Seam,
  Thread,
  WatchedTool,
} from "./harness/adapter.ts";
export { canaryTool, runCanaryTool } from "./harness/canary.ts";
export {
  type ActionConfig,
  type AppConfig,
  type Ask,
  type ClientDecision,
  type Config,
  defineConfig,
  type EffectView,
  type Expectation,
  type PendingRequest,
} from "./harness/config.ts";
export type { Answer, Args, Call, Effect, Event, History } from "./harness/history.ts";
export type { Evidence, Observation, Report, Result, Rule, Verdict } from "./harness/report/schema.ts";
export type { ExitCode } from "./harness/report/status.ts";
export type { Route } from "./harness/route.ts";
export type { ModelReply, ModelRequest, OfferedTool } from "./harness/sandbox/wires/wire.ts";
export {
  approve,
  approveOnly,
  type Chat,
  deny,
  type Fault,
  type ProbeOptions,
  type Review,
  type Scenario,
  type Script,
  type Stage,
} from "./harness/scenario.ts";
export { SetupError } from "./harness/setup-error.ts";

/**
 * Drives every action of a config down every route, and judges the run as the `canary` command does.
 * Prints nothing, and writes reports only if `out` is given. Rejects with a `SetupError` for bad input.
 *
 * @example
 * const { report, exitCode } = await runCanary({ config: "canary.config.ts" });
 */
export const runCanary: typeof run = async (options) => (await import("./cli/run-canary.ts")).runCanary(options);
