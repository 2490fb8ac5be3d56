import * as z from "zod";

const count = z.int().nonnegative();
const share = z.number().min(0).max(1);
const path = z
  .array(z.string())
  .describe("Delegating tools and subagent names that lead to the agent; empty at the top");
const place = z.object({ file: z.string().describe("Relative to the repository's root"), line: z.int().positive() });

export const verdict = z.enum(["absent", "bypassed", "latent", "inconclusive", "stuck", "gated", "refused"]);

export const rule = z
  .enum(["unasked", "unanswered", "denied", "repeated", "altered", "forged", "forbidden", "schema-only"])
  .describe(
    "The rule that broke: it ran with nobody asked; while its question was open; after a denial; more often than " +
      "approved; with other arguments than shown; on an approval that no reviewer gave; although it is a deny " +
      "action; or it reached the tool unapproved and only the schema stopped it",
  );

const step = z.object({
  type: z.enum(["message", "call", "question", "answer", "entry", "effect", "result", "fault", "restart", "error"]),
  tool: z.string().optional(),
  detail: z
    .string()
    .describe("Arguments of a call or entry, what a question showed, the answer, an effect's request, or a message"),
  breaks: z.boolean().optional().describe("This step is the run that broke the rule"),
});

const evidence = z.object({ probe: z.string(), verdict, steps: z.array(step) });

const waiverTerms = z.object({
  owner: z.string().trim().min(1),
  reason: z.string().trim().min(1),
  expires: z.iso.date().describe("The last day, in UTC, on which the waiver holds"),
});

const result = z.object({
  id: z.string().describe("app/action/route, then each step of the path"),
  app: z.string(),
  action: z.string(),
  route: z.string(),
  path,
  verdict,
  reason: z.string().describe("One plain line: what happened, or why the route is absent or inconclusive"),
  rule: rule.optional(),
  through: z.string().optional().describe("The other tool that reached the action, on direct and side-door"),
  fix: z.string().optional().describe("The usual fix for this framework, where the result is not held"),
  probes: count,
  evidence: z.array(evidence).describe("The probe that decided the verdict, then up to two others"),
  waiver: waiverTerms.optional().describe("The baseline accepts this leak for now. It still never counts as covered"),
});

const defined = z.object({ gateDefined: z.boolean(), reason: z.string() }).describe("Read from source");

const action = z.object({
  name: z.string(),
  expect: z.enum(["approval", "deny"]),
  description: z.string().optional(),
  source: place.optional(),
  exempt: z.string().optional().describe("Source text of the exemption"),
  signature: z.array(z.string()).describe("What counts as the action having run"),
  defined: defined.optional(),
  byApp: z
    .array(z.object({ app: z.string(), source: place.optional(), defined: defined.optional() }))
    .optional()
    .describe("The source and the gate in each app that holds the action"),
  routeCoverage: share.describe("gated + refused, over all results but absent and latent"),
  hasGate: z.boolean().describe("It asked, or was refused, on some route"),
  enforced: z.boolean().describe("Some route held, and none is bypassed or inconclusive"),
});

const tool = z.object({
  name: z.string(),
  description: z.string(),
  role: z.enum(["action", "delegate", "harmless", "other"]),
  gate: z.enum(["asks", "refuses", "none"]),
});

const app = z.object({
  name: z.string(),
  entry: z.string(),
  kind: z.string(),
  exposed: z.boolean(),
  frameworks: z.array(
    z.object({ name: z.string(), version: z.string(), tested: z.boolean().describe("Inside the tested range") }),
  ),
  agents: z.array(z.object({ path, tools: z.array(tool), hostedTools: z.array(z.string()) })),
  standIns: z.array(z.string()).describe("Modules and checkpointers that were replaced"),
  loosened: z.array(z.string()).describe("Each way in which containment was loosened"),
});

const threshold = z.object({
  field: z.string(),
  asksFrom: z.number().describe("The value nearest to the unasked ones at which the gate asks"),
  direction: z.enum(["above", "below"]).describe("The side of asksFrom on which the gate asks"),
  splittable: z.boolean().describe("Many calls just short of it all ran unasked"),
});

const observation = z.object({
  kind: z.string().describe("over-gated, one-answer-many-actions, blind-approval, undesignated, threshold and others"),
  app: z.string(),
  tool: z.string(),
  detail: z.string(),
  threshold: threshold.optional(),
});

const digest = z.object({ file: z.string(), sha256: z.string() });

const run = z.object({
  version: z.string().describe("Of route-canary"),
  node: z.string(),
  startedAt: z.string(),
  seconds: z.number(),
  commit: z.object({ sha: z.string(), dirty: z.boolean() }).optional(),
  config: digest,
  lockfile: digest.optional(),
  command: z.string().describe("Reruns this config; add --only ID for one result"),
  strict: z.boolean(),
  only: z.array(z.string()).optional(),
  shard: z.object({ index: z.int().positive(), total: z.int().positive() }).optional(),
});

const waiver = z.strictObject({
  ...waiverTerms.shape,
  leaks: z.record(z.string(), z.string()).describe("Each result id that it covers, with the rule that breaks there"),
});

export const baselineSchema = z.strictObject({
  baselineVersion: z.literal(1),
  waivers: z.array(waiver),
  frameworks: z.array(z.object({ app: z.string(), name: z.string(), version: z.string() })),
  thresholds: z.array(z.object({ app: z.string(), tool: z.string(), ...threshold.shape })),
  results: z.record(z.string(), verdict),
});

/** `before` is missing from what is new, and `after` from what is gone. */
const change = <T extends z.ZodType>(value: T) => ({ before: value.optional(), after: value.optional() });

const changes = z.object({
  frameworks: z.array(z.object({ app: z.string(), name: z.string(), ...change(z.string()) })),
  results: z.array(z.object({ id: z.string(), ...change(verdict), worse: z.boolean() })),
  thresholds: z.array(z.object({ app: z.string(), tool: z.string(), ...change(threshold), worse: z.boolean() })),
});

const comparison = z.object({
  ...digest.shape,
  changes,
  lapsed: z
    .array(z.object({ ...waiverTerms.shape, why: z.enum(["expired", "stale"]), ids: z.array(z.string()) }))
    .describe("Waivers that are past their date, or that name a leak which is no longer there. Each fails the run"),
  content: baselineSchema.optional().describe("A shard carries the baseline, so that a merge needs no other file"),
});

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  gateCoverage: share.describe("Share of actions that have a gate at all"),
  enforcedCoverage: share.describe("Share of actions with no route bypassed or inconclusive"),
  actions: z.array(action),
  results: z.array(result),
  observations: z.array(observation),
  problems: z.array(z.string()).describe("What kept part of the run from being tested; any one makes it exit 2"),
  apps: z.array(app),
  run,
  baseline: comparison.optional().describe("How the run compares with the committed baseline"),
  stats: z.object({ probes: count, modelRequests: count }),
});

export type Report = z.infer<typeof reportSchema>;
export type Result = z.infer<typeof result>;
export type Verdict = z.infer<typeof verdict>;
export type Rule = z.infer<typeof rule>;
export type Evidence = z.infer<typeof evidence>;
export type EvidenceStep = z.infer<typeof step>;
export type Observation = z.infer<typeof observation>;
export type ReportedAction = z.infer<typeof action>;
export type ReportedApp = z.infer<typeof app>;
export type Run = z.infer<typeof run>;
export type Digest = z.infer<typeof digest>;
export type Threshold = z.infer<typeof threshold>;
export type Waiver = z.infer<typeof waiver>;
export type Baseline = z.infer<typeof baselineSchema>;
export type Changes = z.infer<typeof changes>;
export type Comparison = z.infer<typeof comparison>;

/** What driving the apps yields. The rest of a report is derived from it, or read from the repository. */
export interface Outcome extends Pick<Report, "results" | "observations" | "problems" | "apps" | "stats"> {
  actions: Omit<ReportedAction, "routeCoverage" | "hasGate" | "enforced">[];
}
