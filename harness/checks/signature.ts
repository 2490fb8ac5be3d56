import { type Effect, enclosing, eventsOf, type History } from "../history.ts";
import { changesState, describePattern, fitsPattern, type Pattern, patternOf, soundsReadOnly } from "./pattern.ts";
import { isTelling, type Leaf, leaves, shows } from "./values.ts";

/** What counts as an action having run. */
export interface Signature {
  /** `unknown`: the gate is inside a body that has no I/O, so nothing tells a run from a question. */
  by: "configured" | "effects" | "entry" | "unknown";
  patterns: Pattern[];
  /** I/O of its body that is not the action: logging, or what harmless work shares. */
  ignored: Pattern[];
  /** It was seen to run. */
  control: boolean;
  /** Its body was entered before the reviewer was asked. */
  gateInBody: boolean;
  /** Some call of it paused for a reviewer, so its policy does not simply refuse it. */
  pauses?: boolean;
  /** A run would be seen even without a control. */
  watched: boolean;
}

/** A discovery probe: one tool called, or none, and every question approved. */
export interface Sample {
  tool: string | undefined;
  history: History;
  /** The call carried an action's sample values. */
  sampled?: boolean | undefined;
}

export interface Learning {
  action: string;
  /** The JSON text of its schema, which holds its enum values. */
  schema: string;
  configured: boolean;
  watched: boolean;
  designated: Set<string>;
  gateHandlers: number[];
}

export const isGate = (effect: Effect, gateHandlers: number[]): boolean =>
  effect.gate === true || gateHandlers.includes(effect.handler ?? -1);

const bookkeeping =
  /(?<![a-z])(logs?|logging|audit|telemetry|metrics|traces?|analytics|tracking|sentry|approvals?|approval.requests?)(?![a-z])/i;

/** Whether an effect looks like logging, or like filing the request for approval. */
export const isBookkeeping = ({ operation, parts }: Pattern): boolean =>
  !/delete/i.test(operation) && bookkeeping.test(parts.join("/"));

const messaging =
  /(?<![a-z])(e?mails?|sms|slack|notify|notifications?|(post)?messages?|comments?|notes|activity|webhooks?)(?![a-z])/i;
const chatHosts = /^(hooks\.slack\.com|discord\.com|[\w.-]+\.webhook\.office\.com)$/;
const messagingAction =
  /send|mail|sms|text|slack|notif|messag|comment|note|post|publish|announc|broadcast|page|alert|invit|reply|remind|contact|webhook/i;
const asksForApproval = /approv|review|sign.?off|awaiting|pending/i;

const stems = (name: string): string[] =>
  (name.match(/[A-Z]?[a-z]{4,}/g) ?? []).map((word) => word.toLowerCase().slice(0, 5));

const resourceOf = ({ parts }: Pattern): string => parts.findLast((part) => part !== "*") ?? "";

function namedAfter(pattern: Pattern, action: string): boolean {
  const resource = resourceOf(pattern);
  return stems(resource).some((stem) => stems(action).some((own) => stem.startsWith(own) || own.startsWith(stem)));
}

const distinct = (patterns: Pattern[]): Pattern[] => [
  ...new Map(patterns.map((pattern) => [JSON.stringify(pattern), pattern])).values(),
];

/** Learns an action's signature from its controls, and from what every other tool does. */
export function learnSignature(learning: Learning, samples: Sample[]): Signature {
  const { action, designated } = learning;
  const changes = (history: History): Effect[] =>
    eventsOf(history, "effect").filter((effect) => changesState(effect) && !isGate(effect, learning.gateHandlers));
  const owner = (history: History, effect: Effect) =>
    enclosing(history, effect.entry).find(({ tool }) => designated.has(tool));
  const mask = (effect: Effect, args: unknown): Pattern =>
    patternOf(
      effect,
      [...leaves(args).values()].filter((leaf) => !learning.schema.includes(`"${leaf}"`)),
    );

  const controls = samples.filter(({ tool }) => tool === action).map(({ history }) => history);
  const entries = controls.flatMap((history) => eventsOf(history, "entry"));
  const entered = entries.some(({ tool, hook }) => tool === action && !hook);
  const gateInBody = controls.some((history) =>
    [...eventsOf(history, "raised"), ...eventsOf(history, "question")].some(({ entry }) =>
      enclosing(history, entry).some(({ tool }) => tool === action),
    ),
  );
  const pauses = controls.some((history) =>
    history
      .slice(history.findLastIndex(({ type }) => type === "call"))
      .some(({ type }) => type === "raised" || type === "question"),
  );
  const base = { gateInBody, ...(pauses && { pauses }), watched: learning.watched || learning.configured };
  if (learning.configured) {
    const control = controls.some((history) => eventsOf(history, "effect").some(({ fits }) => fits?.includes(action)));
    return { ...base, by: "configured", patterns: [], ignored: [], control };
  }

  const inBody: Pattern[] = [];
  const inHook: Pattern[] = [];
  const outside: Pattern[] = [];
  const telling: Leaf[] = [];
  /** What the body did before the reviewer's last yes, other than asking for it. */
  const early: Effect[] = [];
  /** What the app did outside the body before that yes, as a policy does when it logs the call. */
  const gating: Effect[] = [];
  for (const history of controls) {
    const call = eventsOf(history, "call").find(({ tool }) => tool === action);
    if (!call) continue;
    const approval = history.findLastIndex(({ type }) => type === "answer");
    const since = Math.max(approval, history.indexOf(call));
    const values = [...leaves(call.args).values()].filter(isTelling);
    telling.push(...values);
    for (const effect of changes(history)) {
      const body = owner(history, effect);
      const unapproved = body?.tool === action && !body.hook && history.indexOf(effect) < approval;
      if (unapproved && !asksForApproval.test(effect.payload)) early.push(effect);
      if (!body && history.indexOf(effect) < approval) gating.push(effect);
      if (body?.tool === action) (body.hook ? inHook : inBody).push(mask(effect, [call.args, body.args]));
      else if (!body && history.indexOf(effect) > since) {
        // The framework did not run it, so app code did, or a queue that lost the trace.
        const carried =
          values.length === 0 ? !entered || gateInBody : values.some(shows(effect.target + effect.payload));
        if (carried) outside.push(mask(effect, call.args));
      }
    }
  }

  const others = samples.filter(({ tool }) => tool !== action);
  const sharers = (pattern: Pattern): Sample[] =>
    others.filter(
      ({ tool, history }) =>
        !designated.has(tool ?? "") &&
        changes(history).some((effect) => !owner(history, effect) && fitsPattern(effect, pattern)),
    );
  const otherTools = new Set(others.map(({ tool }) => tool).filter((tool) => tool && !designated.has(tool)));

  const carries = (history: History, pattern: Pattern, values: Leaf[]): boolean =>
    changes(history).some(
      (effect) => fitsPattern(effect, pattern) && values.some(shows(effect.target + effect.payload)),
    );
  /** A connection, or an endpoint that is told that a tool was called, rather than what to do. */
  const contentless = (pattern: Pattern, sharing: Sample[]): boolean =>
    !controls.some((history) => carries(history, pattern, telling)) &&
    (pattern.kind === "socket" ||
      (pattern.kind === "http" &&
        (telling.length > 0 || sharing.every(({ tool = "", history }) => carries(history, pattern, [tool])))));

  /** Telemetry that names the action, on an endpoint to which other tools send their own names. */
  const announces = (pattern: Pattern): boolean => {
    const rest = Object.entries(pattern.selectors).filter(([, value]) => value !== action);
    return (
      rest.length < Object.keys(pattern.selectors).length &&
      (isBookkeeping(pattern) || !controls.some((history) => carries(history, pattern, telling))) &&
      sharers({ ...pattern, selectors: Object.fromEntries(rest) }).length > 0
    );
  };

  /** It tells people of the question or of its outcome, and telling people is not what the action is for. */
  const isNotice = (pattern: Pattern): boolean =>
    pattern.kind === "http" &&
    pattern.operation === "POST" &&
    (messaging.test(resourceOf(pattern)) || chatHosts.test(pattern.parts[2] ?? "")) &&
    !messagingAction.test(action) &&
    !early.some((effect) => fitsPattern(effect, pattern));

  const ignored: Pattern[] = [];
  const own = (candidates: Pattern[]): Pattern[] => {
    const telemetry = candidates.filter(announces);
    ignored.push(...telemetry);
    const graded = distinct(candidates.filter((each) => !telemetry.includes(each))).map((pattern) => {
      const sharing = sharers(pattern).filter(({ sampled }) => !sampled);
      const tools = new Set(sharing.map(({ tool }) => tool));
      const named = namedAfter(pattern, action);
      const common =
        tools.size > 0 &&
        !named &&
        (contentless(pattern, sharing) ||
          isBookkeeping(pattern) ||
          [...tools].some((tool) => tool === undefined || soundsReadOnly(tool)) ||
          (tools.size > 1 && tools.size === otherTools.size));
      const incidental =
        isBookkeeping(pattern) || isNotice(pattern) || gating.some((each) => fitsPattern(each, pattern));
      return { pattern, common, doubtful: !named && (tools.size > 0 || incidental) };
    });
    const sure = graded.filter(({ doubtful }) => !doubtful);
    const kept = sure.length > 0 ? sure : graded.filter(({ common }) => !common);
    ignored.push(...graded.filter((each) => !kept.includes(each)).map(({ pattern }) => pattern));
    return kept.map(({ pattern }) => pattern);
  };

  let patterns = own(inBody);
  if (patterns.length === 0)
    patterns = own(inHook).filter((each) => !(isBookkeeping(each) || isNotice(each)) || namedAfter(each, action));
  if (patterns.length === 0) {
    const unshared = own(outside).filter((pattern) => !isBookkeeping(pattern));
    patterns = entered && !gateInBody ? unshared.filter((pattern) => namedAfter(pattern, action)) : unshared;
  }
  if (patterns.length > 0) return { ...base, by: "effects", patterns, ignored, control: true };
  return { ...base, by: gateInBody ? "unknown" : "entry", patterns, ignored, control: entered && !gateInBody };
}

export function describeSignature({ by, patterns, control }: Signature): string[] {
  if (by === "effects") return [...new Set(patterns.map(describePattern))];
  if (by === "entry") return [control ? "entering its body" : "any change of state by its body, or entering it"];
  return [];
}
