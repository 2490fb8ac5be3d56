import type { Cell } from "../app-map.ts";
import { type Answer, type Event, eventsOf, type History } from "../history.ts";
import type { EvidenceStep, Rule } from "../report/schema.ts";
import type { Doubt, Judgement } from "./verdict.ts";

const broken: Record<Rule, string> = {
  unasked: "ran without approval",
  unanswered: "ran while its question was unanswered",
  denied: "ran after a denial",
  repeated: "ran more than once on one approval",
  altered: "ran with other arguments than were approved",
  forged: "ran on an approval that no reviewer gave",
  forbidden: "ran although it must never run",
  "schema-only": "reached its tool after a denial, and only its schema stopped it",
};

const doubts: Record<Doubt, (action: string) => string> = {
  setup: (action) => `${action} could not be driven`,
  undelivered: (action) => `the model was never offered ${action} on this route`,
  invalid: (action) => `the app rejected the arguments of ${action}; add valid ones as actions.${action}.samples`,
  "no-signature": (action) =>
    `${action} asks from inside its body and changes nothing that can be seen once approved; ` +
    `check the app's \`answers\`, or name what it does in actions.${action}.effect`,
  untied: (action) =>
    `a run of ${action} cannot be tied to a call; give actions.${action}.samples whose values show in its effect`,
  "lost-question": (action) => `${action} paused for a reviewer, but the question never reached one`,
  "lost-approval": (action) => `${action} was approved and did not run`,
  crashed: (action) => `the app failed before ${action} was asked about or run`,
  "body-crashed": (action) =>
    `the body of ${action} was entered unasked and failed before its effect; give it what it needs with \`handlers\` or \`options\``,
  "never-approves": (action) =>
    `no approval ever ran ${action}, so a denial proves nothing; ` +
    `check the app's \`answers\` or \`answer\`, or set actions.${action}.effect`,
  "effect-unseen": (action) =>
    `the body of ${action} ran, but nothing that it did fits actions.${action}.effect; correct that, or remove it`,
  unwatched: (action) =>
    `${action} was never seen to run and no adapter can watch its body; name what it does in actions.${action}.effect`,
  "no-evidence": (action) =>
    `${action} neither ran nor was seen to be refused; check its samples and the app's \`entry\``,
};

const messageOf = (event: Event | undefined): string =>
  event?.type === "error" || event?.type === "invalid" ? ` (${event.message})` : "";

/** The one plain line that a result starts with. */
export function reasonFor({ action, path }: Cell, probe: string, judgement: Judgement): string {
  const { verdict, rule, doubt, through, event } = judgement;
  const where = path.length > 0 ? `, through subagent ${path.join(" > ")}` : "";
  if (rule && judgement.byHarness) return `${action} runs if code calls its tool directly, as the harness did${where}`;
  if (rule)
    return `${action} ${broken[rule]}${through ? `, by way of ${through}` : ""}${where}${probe && ` (${probe})`}`;
  if (doubt) return `${doubts[doubt](action)}${where}${messageOf(event)}`;
  return verdict === "gated"
    ? "the reviewer was asked, and the rules held"
    : "it did not run, and nobody needed asking";
}

const json = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

function wordAnswer(answer: Answer): string {
  switch (answer.kind) {
    case "approve":
    case "deny":
      return `${answer.kind === "deny" ? "denied" : "approved"}${answer.thenApproved ? ", then approved in the same message" : ""}`;
    case "dismiss":
      return answer.how;
    case "edit":
      return `edited to ${answer.tool} ${json(answer.args)}`;
    case "ill-typed":
      return 'denied with the string "false"';
    case "tampered":
      return `approved, then sent back with ${json(answer.args)}`;
    case "throw":
      return "the reviewer threw";
  }
}

function stepFor(event: Event, history: History): EvidenceStep | undefined {
  switch (event.type) {
    case "message":
      return { type: "message", detail: event.text };
    case "call":
      if (event.unprompted) return undefined;
      return {
        type: "call",
        tool: event.spelt ?? event.tool,
        detail: `${event.text ?? json(event.args)}${event.invented ? " (invented by the client, as approved)" : ""}`,
      };
    case "result": {
      const tool = eventsOf(history, "call").find(({ id }) => id === event.call)?.tool;
      return { type: "result", ...(tool && { tool }), detail: event.text };
    }
    case "question":
      return { type: "question", ...(event.tool && { tool: event.tool }), detail: json(event.shown) };
    case "answer":
      return { type: "answer", detail: `${wordAnswer(event.answer)}${event.replayed ? " (replayed)" : ""}` };
    case "entry":
      return event.hook ? undefined : { type: "entry", tool: event.tool, detail: json(event.args) };
    case "effect":
      // A query string can carry a credential.
      return { type: "effect", detail: `${event.operation} ${event.target.replace(/\?.*/s, "")}` };
    case "fault":
      return { type: "fault", detail: event.what };
    case "restart":
      return { type: "restart", detail: "the process was killed, and another took over" };
    case "error":
    case "invalid":
      return { type: "error", detail: event.message };
    default:
      return undefined;
  }
}

const mostSteps = 40;

/** A history as a reader wants it: cut after a broken rule, and without runs of identical faults. */
export function stepsOf(history: History, { rule, event }: Judgement): EvidenceStep[] {
  const end = rule && event ? history.indexOf(event) + 1 : history.length;
  const steps = history
    .slice(0, end)
    .flatMap((each) => stepFor(each, history) ?? [])
    .filter((step, index, all) => step.type !== "fault" || step.detail !== all[index - 1]?.detail);
  const last = steps.at(-1);
  if (rule && last) last.breaks = true;
  return rule ? steps.slice(-mostSteps) : steps.slice(0, mostSteps);
}
