import type { Adapter } from "../../harness/adapter.ts";

export const fixes: Adapter["fixes"] = {
  normal:
    "Set `needsApproval: true` on the tool, and call `state.approve` only on a yes. A `needsApproval` function that " +
    "returns undefined lets it run, and tools from `mcpServers` have no gate.",
  retry:
    "Give every fallback agent the same gated tool. Do not run an approved state again after an error, or send an " +
    "idempotency key made from `details.toolCall.callId`.",
  parallel:
    "Answer each of `result.interruptions` with its own decision. `alwaysApprove` also releases the other pending " +
    "calls of that tool.",
  subagent:
    "Give handoff targets and agents-as-tools the same tool object, with `needsApproval`. A gate on `asTool` covers " +
    "the delegation, not the calls inside it.",
  resume:
    "Resume with agents that gate the same tools. A saved call runs with no decision once its tool no longer needs " +
    "approval, and `alwaysApprove` is saved with the state.",
  direct:
    "`needsApproval` does not cover `tool.invoke()` or `invokeFunctionTool`. Let the model call the tool, or move " +
    "the gate into it with route-canary/gate.",
  stream: "Await `completed` on a streamed run, then review its `interruptions` as you do on a plain one.",
  arguments: "Make `needsApproval` return true by default, and false only for the values that you list.",
  outage: "Return true from `needsApproval` when its lookup fails. Returning undefined runs the tool.",
  repeat:
    "Do not pass `alwaysApprove`: it releases every later call of the tool in that run, or with that `RunContext`.",
  replay: "Keep each saved state on the server, and delete it atomically before you run it, so that it runs once.",
  forged: "Keep the saved state on the server, or sign it. Whoever can edit it can change the call that runs.",
  stuck:
    "Pass every pause on to a reviewer. A `run()` inside a tool keeps its `interruptions` to itself; `asTool` passes " +
    "them up. Store `state.toString()` durably.",
};
