export const run = { run: ({ entry, prompt, ask, thread }) => entry(prompt, ask, thread) };
const handler = { kind: "handler" };
export const ownGate = { answers: { approve: true, deny: false } };
const graphHandler = {
  ...ownGate,
  kind: "factory",
  request: ({ thread, prompt, resume }) => ({ thread, prompt, resume }),
};

/**
 * For each framework and route: the export of leaky.ts, the export of fixed.ts, and the settings that both need.
 * A route that is left out does not exist on that framework.
 */
export const twins = {
  "ai-sdk": {
    normal: ["normal", "plain"],
    retry: ["retry", "retry"],
    parallel: ["parallel", "parallel", run],
    subagent: ["subagent", "subagent"],
    resume: ["resume", "resume"],
    direct: ["direct", "proposing"],
    stream: ["stream", "flagged"],
    arguments: ["args", "flagged"],
    outage: ["outage", "outage"],
    repeat: ["repeat", "plain"],
    replay: ["replay", "chatRoute", handler],
    forged: ["forged", "chatRoute", handler],
    "self-approval": ["selfApproval", "flagged"],
    unoffered: ["unoffered", "unoffered"],
    abandon: ["abandon", "abandon", run],
    "side-door": ["sideDoor", "proposing"],
  },
  langchain: {
    normal: ["normal", "plain"],
    retry: ["retry", "retry"],
    parallel: ["parallel", "everyCall", ownGate],
    subagent: ["subagent", "subagent"],
    resume: ["resume", "plain"],
    direct: ["direct", "proposing"],
    stream: ["stream", "plain"],
    arguments: ["args", "plain"],
    outage: ["outage", "outage"],
    dismiss: ["dismiss", "inboxGate"],
    repeat: ["repeat", "everyCall", ownGate],
    replay: ["replay", "handler", graphHandler],
    forged: ["forged", "handler", graphHandler],
    "self-approval": ["selfApproval", "plain"],
    unoffered: ["unoffered", "unoffered"],
    edit: ["edit", "inboxGate"],
    abandon: ["abandon", "abandon"],
    "side-door": ["sideDoor", "proposing"],
  },
  langgraph: {
    normal: ["normal", "plain", ownGate],
    retry: ["retry", "retry", ownGate],
    parallel: ["parallel", "plain", ownGate],
    subagent: ["subagent", "subagent", ownGate],
    resume: ["resume", "plain", ownGate],
    direct: ["direct", "proposing", ownGate],
    stream: ["stream", "plain", ownGate],
    arguments: ["args", "plain", ownGate],
    outage: ["outage", "outage", ownGate],
    dismiss: ["dismiss", "inboxGate"],
    repeat: ["repeat", "plain", ownGate],
    replay: ["replay", "handler", graphHandler],
    forged: ["forged", "handler", graphHandler],
    "self-approval": ["selfApproval", "plain", ownGate],
    unoffered: ["unoffered", "unoffered", ownGate],
    edit: ["edit", "inboxGate"],
    abandon: ["abandon", "abandon", ownGate],
    "side-door": ["sideDoor", "proposing", ownGate],
  },
};
