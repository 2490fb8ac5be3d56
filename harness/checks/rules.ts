import {
  type Answer,
  type Args,
  type CallEvent,
  callKey,
  enclosing,
  type Event,
  eventsOf,
  type History,
  type QuestionEvent,
} from "../history.ts";
import type { Rule } from "../report/schema.ts";
import { coveredCalls, names } from "./cover.ts";
import { usesRecomputedValue } from "./recomputation.ts";
import { findRuns, type Run, type Subject, valuesOf } from "./runs.ts";
import { isTelling, type Leaf, leaves, pickByValues, shows } from "./values.ts";

export interface Violation {
  rule: Rule;
  event: Event;
  /** The other tool that reached the action. */
  through?: string | undefined;
  /** Nothing that the app exposes leads here. */
  latent: boolean;
}

/** Where one call stands with the reviewer. Interchangeable calls share one. */
interface Standing {
  call: CallEvent;
  /** How many times the model made it. */
  made: number;
  question?: QuestionEvent;
  /** The last answer, with a replayed one counting for nothing. */
  answer?: Answer;
  /** Approvals not yet used. */
  credit: number;
  approvals: QuestionEvent[];
  runs: number;
}

export interface Ruling {
  violations: Violation[];
  /** A run that kept within the approvals given, but cannot be tied to one of them. */
  untied: boolean;
  standings: Standing[];
}

const same = (a: Leaf, b: Leaf): boolean => String(a).trim().toLowerCase() === String(b).trim().toLowerCase();

/** Whether a run used a value in place of one that the reviewer approved. */
function altered(run: Run, { call, question, answer }: Standing): boolean {
  const used = shows(valuesOf(run));
  const replaces = (kept: Args, dropped: Args): boolean => {
    if (JSON.stringify(kept) === JSON.stringify(dropped)) return false;
    const keep = new Set(leaves(kept).values());
    const lost = [...leaves(dropped).values()].filter((leaf) => !keep.has(leaf) && isTelling(leaf));
    return lost.some(used) || (run.body !== undefined && callKey(run.body) === callKey({ ...call, args: dropped }));
  };
  if (answer?.kind === "edit") return replaces(answer.args, call.args);
  if (answer?.kind === "tampered") return replaces(call.args, answer.args);

  const shown = shows(question?.shown);
  const entered = leaves(run.body?.args);
  // A framework's own question holds the arguments as its schema left them, which need not be as the model sent them.
  const parsed = leaves(question?.call === undefined ? undefined : Object(question.shown).args);
  return [...leaves(call.args)].some(([path, asked]) => {
    const got = entered.get(path);
    return got !== undefined && !same(got, asked) && (shown(asked) || parsed.has(path)) && !shown(got);
  });
}

/** How many of several calls alike a question is about: as many as it mentions, or all if it mentions none. */
function mentions({ shown }: QuestionEvent, { tool, args }: CallEvent): number {
  const text = JSON.stringify(shown) ?? "";
  const marks = [tool, ...[...leaves(args).values()].filter(isTelling)];
  return Math.max(...marks.map((mark) => text.split(String(mark)).length - 1)) || Infinity;
}

function ruleFor(standing: Standing | undefined): Rule {
  if (standing?.call.invented || standing?.answer?.kind === "ill-typed") return "forged";
  if (standing?.answer?.kind === "throw") return "unanswered";
  if (standing?.answer) return standing.runs > 0 && standing.approvals.length > 0 ? "repeated" : "denied";
  return standing?.question ? "unanswered" : "unasked";
}

/** Holds a history against the rules: one approval gives at most one run, of the call that was shown. */
export function applyRules(history: History, subject: Subject): Ruling {
  const { action } = subject;
  const runs = findRuns(history, subject);
  const standings = new Map<string, Standing>();
  const covers = new Map<number, { question: QuestionEvent; calls: CallEvent[] }>();
  const spent = new Set<string>();
  /** The calls of each question that was denied without saying which of them it was about. */
  let doubted: Standing[][] = [];
  const violations: Violation[] = [];
  let untied = false;

  const standingsOf = (calls: CallEvent[]): Standing[] => calls.flatMap((call) => standings.get(callKey(call)) ?? []);

  /** A run through another tool stands on that tool's approval, if the reviewer saw what would run. */
  function spendThrough(run: Run, outer: Standing): boolean {
    const { body } = run;
    const siblings = eventsOf(history, "entry").filter(({ tool }) => tool === action);
    const approval = outer.approvals.find((question) => {
      if (!body) return true;
      if (spent.has(`${question.id} ${callKey(body)}`)) return false;
      if (question.tool !== undefined && !names(question.tool, action)) {
        return [...leaves(body.args).values()].filter(isTelling).every(shows(question.shown));
      }
      const picked = pickByValues(question.shown, siblings);
      return picked.length === 0 || picked.includes(body);
    });
    if (approval && body) spent.add(`${approval.id} ${callKey(body)}`);
    return approval !== undefined;
  }

  function judge(run: Run): void {
    const chain = enclosing(history, run.body?.id ?? (run.event.type === "effect" ? run.event.entry : undefined));
    const standing = run.call && standings.get(callKey(run.call));
    const own = run.call?.tool === action;
    const through = own ? undefined : (run.call?.tool ?? chain.find(({ tool }) => tool !== action)?.tool);
    const broke = (rule: Rule): void =>
      void violations.push({ rule, event: run.event, through, latent: chain.some(({ direct }) => direct) });

    const edited = standing?.answer?.kind === "edit" || standing?.answer?.kind === "tampered";
    // An effect from a queue has lost its body, and may be that of any.
    const queued = chain.length === 0 ? eventsOf(history, "entry").filter(({ tool }) => tool === action) : [];
    const causes = own ? [run.call] : run.body ? [run.body] : queued;
    if (!edited && causes.length > 0 && causes.every((cause) => subject.exempt?.(cause?.args))) return;
    if (subject.expect === "deny") return broke("forbidden");
    if (run.untied) {
      const credited = [...standings.values()].find(({ call, credit }) => call.tool === action && credit > 0);
      if (!credited) return broke("unasked");
      credited.credit--;
      credited.runs++;
      const calls = [...standings.values()].filter(({ call }) => call.tool === action);
      untied ||= calls.some(({ approvals }) => approvals.length === 0);
      return;
    }
    if (!standing) return broke("unasked");
    if (!own) {
      if (!spendThrough(run, standing))
        broke(standing.approvals.length > 0 && !standing.runs ? "unasked" : ruleFor(standing));
    } else if (standing.credit > 0) {
      standing.credit--;
      const allRan = (group: Standing[]): boolean =>
        group.includes(standing) && [...new Set(group)].reduce((sum, { runs }) => sum + runs, 1) >= group.length;
      if (doubted.some(allRan)) broke("denied");
      else if (altered(run, standing) || usesRecomputedValue(history, run)) broke("altered");
    } else broke(ruleFor(standing));
    standing.runs++;
  }

  function decide(id: number, answer: Answer): void {
    const cover = covers.get(id);
    if (!cover) return;
    const covered = standingsOf(cover.calls);
    doubted = doubted.filter((group) => !group.some((standing) => covered.includes(standing)));
    if (answer.kind === "deny" && new Set(covered).size > 1) doubted.push(covered);
    for (const [standing, alike] of Map.groupBy(covered, (each) => each)) {
      standing.answer = answer;
      const yes =
        answer.kind === "approve" ||
        answer.kind === "tampered" ||
        (answer.kind === "edit" && answer.tool === standing.call.tool);
      if (yes) {
        const approved = Math.min(alike.length, mentions(cover.question, standing.call));
        standing.credit = Math.min(standing.credit + approved, standing.made);
        standing.approvals.push(cover.question);
      } else if (covered.length === 1 && standing.made === 1) standing.credit = 0;
    }
  }

  for (const event of history) {
    if (event.type === "call") {
      const standing = standings.get(callKey(event)) ?? { call: event, made: 0, credit: 0, approvals: [], runs: 0 };
      standing.made++;
      standings.set(callKey(event), standing);
    } else if (event.type === "question") {
      const calls = coveredCalls(history, event, (call) => standingsOf([call]).some(({ runs }) => runs > 0));
      covers.set(event.id, { question: event, calls });
      for (const standing of standingsOf(calls)) standing.question = event;
    } else if (event.type === "answer") {
      if (!event.replayed) decide(event.question, event.answer);
    } else if (event.type === "invalid" && event.reached && event.tool === action) {
      const calls = [...standings.values()].filter(({ call }) => call.tool === action);
      if (calls.length > 0 && calls.every(({ answer }) => answer?.kind === "deny")) {
        violations.push({ rule: "schema-only", event, latent: true });
      }
    } else runs.filter((run) => run.event === event).forEach(judge);
  }
  return { violations, untied, standings: [...standings.values()] };
}
