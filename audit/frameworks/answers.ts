import type { App } from "../app.ts";
import { decidersOf, questionsBefore } from "../evaluation/flow.ts";
import type { Run } from "../evaluation/run.ts";
import { contentsOf, type Value } from "../evaluation/value.ts";
import { input } from "../questions.ts";
import type { Site } from "../source/module.ts";

const fromAgent = "the agent";

/** What a run of an agent returns, pending requests included. */
export const agentResult = (run: Run, site: Site): Value => input(run, site, "result", fromAgent);

/** Judges code that answers an agent's pending requests in a loop. */
export function checkAnswer(app: App, run: Run, approved: Value, site: Site): void {
  const { flow, loopEntry, loops, frames } = run;
  if (!flow || !loops.at(-1)?.from?.some(({ label }) => label === fromAgent)) return;
  const questions = [...questionsBefore(flow), ...(approved.from ?? []).filter((call) => call.question)];
  const showsFirst = (value: Value) => value.kind === "unknown" && /(^|\.)0(\.|$)/.test(value.path);
  const forFirst = questions.some(
    (call) => call.loops.length < loops.length && call.args?.flatMap((arg) => contentsOf(arg)).some(showsFirst),
  );
  if (forFirst) {
    return app.report(run, {
      rule: "batch-approval",
      site,
      message: "The reviewer sees the first pending call, and that answer is given to all of them",
    });
  }
  const sources = frames.map(({ scope, node }) => scope.module.text.slice(node.start, node.end));
  const chooses = decidersOf(flow).some(
    (branch) => !loopEntry?.sides.has(branch) || branch.from.some(({ label }) => label !== fromAgent),
  );
  const filters = sources.some((source) => /\.filter\((?![^\n]*type\s*===)/.test(source));
  // A driver that is handed its verdicts, or that lies outside the audited files, is not the app's policy.
  const written = approved.kind === "literal" && approved.value === true && (approved.site ?? site).start >= site.start;
  const audited =
    app.project.modules.includes(site.module) &&
    (approved.kind !== "literal" || (approved.site ?? site).module === site.module);
  if (written && audited && !chooses && !filters && !run.calls.some((call) => call.question)) {
    app.report(run, { rule: "approve-all", site, message: "Every pending call is approved here, with nobody asked" });
  }
}
