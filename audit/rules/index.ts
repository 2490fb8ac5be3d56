import { batchApproval } from "./batch-approval.ts";
import { directCall } from "./direct-call.ts";
import { ignoredRefusal } from "./ignored-refusal.ts";
import { noProvenance } from "./no-provenance.ts";
import { overGated } from "./over-gated.ts";
import { policyFaults } from "./policy-faults.ts";
import type { Check } from "./rule.ts";
import { ungatedEffect } from "./ungated-effect.ts";
import { unknownToolInPolicy } from "./unknown-tool-in-policy.ts";

export const checks: Check[] = [
  ungatedEffect,
  ignoredRefusal,
  policyFaults,
  unknownToolInPolicy,
  directCall,
  batchApproval,
  overGated,
  noProvenance,
];
