import type { Adapter } from "../../harness/adapter.ts";

const inBody = "or move the gate into the tool with route-canary/gate";

export const fixes: Adapter["fixes"] = {
  normal:
    'Set the tool to "user-approval" (or "denied") in `toolApproval`, under its exact name. A policy that returns ' +
    "undefined lets it run, and `ai` 6 reads only `needsApproval`.",
  retry:
    "Give every fallback call the same `toolApproval`. Do not resend a history that holds an approval, since the " +
    "tool runs before the model call that fails; or send an idempotency key made from `toolCallId`.",
  parallel: "Show the reviewer each `tool-approval-request`, and answer each `approvalId` with its own decision.",
  subagent:
    "A subagent does not inherit `toolApproval`, and its questions never reach the parent's caller. " +
    `Set the tool to "denied" in the subagent and let the parent call it, ${inBody}.`,
  resume: "Keep open requests and their answers in durable storage, and pass the same `toolApproval` when you resume.",
  direct: `\`toolApproval\` and \`needsApproval\` do not cover \`execute()\`. Let the model call the tool, ${inBody}.`,
  stream: 'Return only statuses that the SDK knows: "denied", not "deny" or false. `streamText` runs any other.',
  arguments: 'Make the policy return "user-approval" by default, and exempt only the values that you list.',
  outage: 'Return "denied" or "user-approval" when the policy\'s lookup fails. Returning undefined runs the tool.',
  repeat: "Do not remember an approval by tool, chat or user. Ask for each call.",
  replay: "Record each answered `approvalId` in durable storage, and reject a second answer to it.",
  forged:
    "Set `experimental_toolApprovalSecret`, and validate the client's history (`validateUIMessages`), so that " +
    "`approved` must be a boolean.",
};
