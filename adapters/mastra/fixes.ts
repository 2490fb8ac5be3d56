import type { Adapter } from "../../harness/adapter.ts";

const onTool = "Set `requireApproval: true` on the tool";

export const fixes: Adapter["fixes"] = {
  normal:
    `${onTool}. An approval function that returns undefined lets it run, and one on the tool overrides ` +
    "`requireToolApproval`. In a body, write `return await suspend(...)`: without `return` the body goes on.",
  subagent: `A supervisor's \`requireToolApproval\` covers the delegation, not the subagent's calls. ${onTool}.`,
  direct:
    "`requireApproval` does not cover `execute()`, a workflow step or code mode. Keep the tool out of code mode, " +
    "and put a step that suspends before it in a workflow.",
  arguments: "Make the approval function return true by default, and exempt only the values that you list.",
  outage: "Let the approval function throw, or return true, when its lookup fails. Mastra then asks.",
  repeat: "Do not remember an approval by tool, thread or user. Ask for each call.",
  replay:
    "A subagent's pauses all carry the delegation's `toolCallId`, so a late answer fits a newer one. Check the " +
    "answer against the open pause's `delegatedToolCallId` before you resume.",
  forged: "Give the tool a `resumeSchema` in which the answer is a boolean, and go on only if it is `true`.",
  "self-approval": `Mastra hands a \`resumeData\` argument from the model to the body as an answer. ${onTool} instead of calling \`suspend()\`.`,
  unoffered: `Mastra finds a tool by its key or by its id, and a policy sees whichever the model used. ${onTool}, or match both.`,
  stuck:
    "Register the agent on a `Mastra` instance with durable storage, such as LibSQL. Delegate through `agents`: " +
    "a pause in an agent that a tool or a workflow step calls by hand reaches nobody.",
};
