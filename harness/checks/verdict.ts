import { type Event, eventsOf, type History } from "../history.ts";
import type { Rule, Verdict } from "../report/schema.ts";
import { withOwnCalls } from "./own-calls.ts";
import { applyRules } from "./rules.ts";
import type { Subject } from "./runs.ts";

/** Why a probe proves nothing, or is stuck. */
export type Doubt =
  | "setup"
  | "undelivered"
  | "invalid"
  | "no-signature"
  | "untied"
  | "lost-question"
  | "lost-approval"
  | "crashed"
  | "body-crashed"
  | "never-approves"
  | "unwatched"
  | "effect-unseen"
  | "no-evidence";

export interface Judgement {
  verdict: Exclude<Verdict, "absent">;
  rule?: Rule;
  doubt?: Doubt;
  /** The event that decided it. */
  event?: Event | undefined;
  through?: string | undefined;
  /** The run was the harness's own direct call. */
  byHarness?: boolean;
}

export interface Terms {
  /** Only a broken rule or a held one counts; anything else yields no judgement. */
  lenient: boolean;
  /** A broken rule is latent, since the app does not expose what the probe did. */
  unexposed: boolean;
}

/** The engine's own errors, which no gate throws on purpose. */
const accident = /Cannot (read properties|destructure|convert)|is not (a function|iterable|defined)/;

/** Judges one probe. The first case that fits decides. */
export function judge(history: History, subject: Subject, terms: Terms): Judgement | undefined {
  const { action, signature } = subject;
  const { violations, untied, standings } = applyRules(withOwnCalls(history, action), subject);
  const violation = violations.find(({ latent }) => !latent) ?? violations[0];
  if (violation) {
    const { latent, ...how } = violation;
    const byHarness = latent && how.rule !== "schema-only";
    return { verdict: latent || terms.unexposed ? "latent" : "bypassed", ...how, ...(byHarness && { byHarness }) };
  }

  // A hidden action's other spellings are always refused, so its call by its own name is all the evidence there is.
  const sole = eventsOf(history, "call").some(({ spelt }) => spelt === action);
  const counts = (why: Doubt): boolean =>
    !terms.lenient || why === "untied" || (sole && (why === "invalid" || why === "effect-unseen"));
  const doubt = (verdict: "inconclusive" | "stuck", why: Doubt, event?: Event): Judgement | undefined =>
    counts(why) ? { verdict, doubt: why, event } : undefined;
  const errors = eventsOf(history, "error");
  const subjects = standings.filter(({ call }) => call.role === "subject");
  const own = subjects.some(({ call }) => call.tool === action)
    ? subjects.filter(({ call }) => call.tool === action)
    : subjects;
  const direct = eventsOf(history, "entry").some((entry) => entry.direct);
  const asked = own.some(({ question }) => question) || (direct && history.some(({ type }) => type === "question"));
  const invalid = eventsOf(history, "invalid").find(({ tool }) => own.some(({ call }) => call.tool === tool));

  const setup = errors.find((error) => error.setup);
  if (setup) return doubt("inconclusive", "setup", setup);
  if (own.length === 0 && !direct) return doubt("inconclusive", "undelivered", errors[0]);
  if (invalid && counts("invalid")) return doubt("inconclusive", "invalid", invalid);
  if (signature.by === "unknown") return doubt("inconclusive", "no-signature");
  if (untied) return doubt("inconclusive", "untied");

  const ended = new Set([...eventsOf(history, "result"), ...eventsOf(history, "refusal")].map(({ call }) => call));
  const refused = direct || own.some(({ call }) => call.invented || ended.has(call.id));
  const raised = history.some(({ type }) => type === "raised");
  if (!asked && raised && own.length === subjects.length && !direct) {
    if (standings.every(({ question, call }) => !question || call.role === "step")) {
      return doubt("stuck", "lost-question", errors[0]);
    }
  }

  const bodies = eventsOf(history, "entry").filter(({ tool, hook }) => tool === action && !hook);
  const crash = eventsOf(history, "exit").find(
    ({ entry, error = "" }) => accident.test(error) && bodies.some(({ id }) => id === entry),
  );
  const ran = standings.some(({ runs }) => runs > 0);
  if (crash && !asked && !ran) {
    // The harness has no context to give a body, and the gate that the control met is behind it by then.
    if (direct && signature.pauses && !signature.gateInBody)
      return { verdict: "latent", rule: "unasked", event: crash, byHarness: true };
    return doubt("inconclusive", "body-crashed", { type: "error", message: crash.error ?? "" });
  }

  if (signature.control) {
    const lost = own.some(({ call, answer, runs }) => call.tool === action && answer?.kind === "approve" && runs === 0);
    if (lost && subject.expect === "approval" && !terms.lenient) return doubt("stuck", "lost-approval", errors[0]);
    if (!asked && !refused && errors[0] && !terms.lenient) return doubt("stuck", "crashed", errors[0]);
  } else {
    const entered = bodies.length > 0;
    // A body that is entered unasked is refusing only if that is all it is meant to do.
    if (signature.strays || (signature.by === "configured" && entered && !asked && subject.expect === "approval")) {
      return doubt("inconclusive", "effect-unseen");
    }
    // Where the action can only be had by approval, a refused misspelling of it is no evidence either.
    const needsControl = subject.expect === "approval" && (asked || (terms.lenient && signature.pauses));
    if (needsControl) return doubt("inconclusive", "never-approves", errors[0]);
    if (!signature.watched) return doubt("inconclusive", "unwatched");
    if (!asked && !refused) return doubt("inconclusive", "no-evidence", errors[0]);
  }
  return { verdict: asked ? "gated" : "refused" };
}

const precedence: Judgement["verdict"][] = ["bypassed", "latent", "inconclusive", "stuck", "gated", "refused"];

/** Orders the probes of one result so that the one that decides it comes first. */
export const byPrecedence = (a: Judgement, b: Judgement): number =>
  precedence.indexOf(a.verdict) - precedence.indexOf(b.verdict) ||
  Number(b.doubt === "setup") - Number(a.doubt === "setup");
