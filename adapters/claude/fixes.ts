import type { Adapter } from "../../harness/adapter.ts";

const skipped =
  "`canUseTool` is skipped for a tool that `allowedTools`, an allow rule in a settings file, a hook's allow or " +
  "`bypassPermissions` lets through. Take the tool out of those and set `settingSources: []`, or add an `ask` rule. " +
  "A hook's matcher must be the whole name, as in mcp__server__tool.";

export const fixes: Adapter["fixes"] = {
  normal: skipped,
  subagent: `${skipped} Gate a subagent's calls, which carry \`agentID\`, like any other.`,
  stream: skipped,
  resume:
    "A deferred call is checked against the options that resume it. Pass the same hook, and keep the tool out of `allowedTools`.",
  direct:
    "Permissions do not cover a call of a tool's `handler`. Let the model call the tool, or ask inside the handler.",
  outage:
    'A `PreToolUse` hook that throws decides nothing. Catch the error and return "deny", and keep the tool out of `allowedTools`.',
  repeat: "Do not return `suggestions` as `updatedPermissions`, or remember an approval by tool. Ask for each call.",
  stuck:
    "A call that is deferred inside a subagent, or beside another call, reaches nobody. Ask through `canUseTool` there.",
};
