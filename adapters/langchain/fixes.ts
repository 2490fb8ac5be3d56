import type { Adapter } from "../../harness/adapter.ts";

const inBody = "or move the gate into the tool, with `interrupt()` or route-canary/gate";

export const fixes: Adapter["fixes"] = {
  normal:
    "List the tool in `interruptOn` under its exact name. In a gate of your own, call `interrupt()` before the " +
    "effect and outside any try/catch, and go on only if the answer equals your yes.",
  retry:
    "Keep the tool out of `toolRetryMiddleware` and `retryPolicy`, or send an idempotency key made from the call's " +
    "id. Return a denial as a ToolMessage; do not throw it.",
  parallel:
    "Review every call of the turn, not the first. With `interrupt()` in a tool's body, give each call its own task " +
    "(`Send`, or `createAgent`): a resumed ToolNode runs all of its calls again.",
  subagent: `Middleware belongs to one agent, and a subagent's own \`interruptOn\` replaces its parent's. Gate each subagent, ${inBody}.`,
  resume:
    "A resumed node runs again from its first line, and drops the answer if it no longer reaches `interrupt()`. " +
    "Decide what needs review from the graph's state, never from process memory.",
  direct: `Middleware and review nodes do not cover \`tool.invoke()\`. Let the model call the tool, ${inBody}.`,
  arguments:
    "`when` sees the model's raw arguments, before schema defaults. Ask by default, and exempt only listed values.",
  dismiss: "Go on only if the answer is the approving one. Every other answer is a no.",
  repeat: "Do not keep an approval in the graph's state or in memory for later calls. Ask for each call.",
  replay: "Resume by interrupt id, and claim each id atomically in durable storage, so that it takes only one answer.",
  forged: "Validate the client's answer on the server, and compare it with `=== true` rather than by truthiness.",
  unoffered:
    "Hiding a tool from the model does not stop it, and `interruptOn` matches the name as the model wrote it. " +
    "Gate hidden tools too, and resolve other spellings before the review.",
  edit: 'Run the call as the reviewer left it. `interruptMode: "per_call"` also keeps an edit from naming another tool.',
  abandon:
    "When a new message arrives, drop the reply whose call awaits review (`RemoveMessage`). Never run that call.",
  stuck:
    "Let `interrupt()` propagate through middleware and catch blocks, and use a checkpointer that outlives the process.",
};
