import * as z from "zod";
import { treatments } from "./risk.ts";

export const rule = z.enum([
  "ungated-effect",
  "approve-all",
  "over-gated",
  "unknown-tool-in-policy",
  "bypass-permissions",
  "elicitation-proceeds",
  "batch-approval",
  "no-provenance",
  "direct-call",
]);

export const tier = z.enum(["release-blocker", "advisory"]);

const file = z.string().describe("Relative to the folder in which the audit ran, with forward slashes");
const line = z.int().positive();

const treatment = {
  stakes: z.enum(["low", "high"]),
  undo: z.enum(["easy", "hard"]),
  treatment: z.enum(treatments),
};
const initiator = z.enum(["user", "agent"]).describe("Who starts it, where the code shows that");

const finding = z.object({
  rule,
  file,
  line,
  tier,
  message: z.string(),
  action: z.string().optional(),
  initiator: initiator.optional(),
  ...z.object(treatment).partial().shape,
});

const action = z.object({
  name: z.string(),
  gateDefined: z.boolean(),
  reason: z.string(),
  source: z.object({ file, line }).optional(),
  judgedBy: z.string().optional().describe("The model whose verdict this is"),
});

export const auditSchema = z.object({
  schemaVersion: z.literal(1),
  gateCoverage: z
    .number()
    .min(0)
    .max(1)
    .nullable()
    .describe("Mean over the designated actions; null if there are none"),
  actions: z.array(action),
  findings: z.array(finding),
  suppressed: z.array(finding.extend({ justification: z.string() })),
  effects: z.array(
    z.object({
      action: z.string(),
      file,
      line,
      calls: z.array(z.string()),
      gated: z.boolean(),
      initiator: initiator.optional(),
      ...treatment,
    }),
  ),
  observations: z.array(
    z.object({ kind: z.enum(["undesignated", "unread-policy"]), tool: z.string(), detail: z.string() }),
  ),
  unread: z
    .array(
      z.object({
        file,
        line: line.optional(),
        reason: z.string(),
        fails: z.boolean().describe("It may hold agent code"),
      }),
    )
    .describe("Files that were not audited in full"),
  stats: z.object({ files: z.int().nonnegative(), tools: z.int().nonnegative() }),
});

export type Audit = z.infer<typeof auditSchema>;
export type Rule = z.infer<typeof rule>;
export type Tier = z.infer<typeof tier>;
export type Finding = z.infer<typeof finding>;
export type AuditedAction = z.infer<typeof action>;
