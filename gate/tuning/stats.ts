import { quantile } from "../quantile.ts";
import { leadingCause, SIGNALS } from "../router/score.ts";
import { current, type Decision, type Ticket } from "../ticket.ts";

const DAY_MS = 24 * 3_600_000;
/** An approval this soon after the ticket came on screen, or after the reviewer's last answer, was hardly read. */
export const HASTY_MS = 3000;
/** Fewer decisions than this say nothing about a reviewer. */
const ENOUGH = 10;

const rate = (part: number, whole: number) => (whole > 0 ? part / whole : undefined);
export const wasHeld = (ticket: Ticket): boolean => ticket.assessment.tier !== "receipt";

/** An edit counts as a rejection: the call as the model made it was not good enough. */
function figures(tickets: Ticket[], actions = tickets.length) {
  const held = tickets.filter(wasHeld);
  const decided = held.flatMap(({ decision, createdAt }) =>
    decision ? { ...decision, wait: decision.at - createdAt } : [],
  );
  const waits = decided.map(({ wait }) => wait);
  return {
    actions,
    held: held.length,
    escalationRate: rate(held.length, actions),
    rejectionRate: rate(decided.filter(({ verdict }) => verdict !== "approve").length, decided.length),
    medianWaitMs: quantile(waits, 0.5),
    p90WaitMs: quantile(waits, 0.9),
  };
}

export type Figures = ReturnType<typeof figures>;

function habits(reviewer: string, answers: (Decision & { requester: string })[]) {
  const ordered = answers.toSorted((a, b) => a.at - b.at);
  const approved = ordered.filter(({ verdict }) => verdict === "approve").length;
  const hasty = ordered.filter(
    ({ verdict, readMs, at }, index) =>
      verdict === "approve" && (readMs ?? at - (ordered[index - 1]?.at ?? -Infinity)) < HASTY_MS,
  ).length;
  const own = ordered.filter(({ verdict, requester }) => verdict === "approve" && requester === reviewer).length;
  const signs = Object.entries({
    "approves nearly everything": approved / ordered.length >= 0.98,
    "approves faster than anyone reads": hasty / ordered.length >= 0.5,
  }).flatMap(([sign, shown]) => (shown && ordered.length >= ENOUGH ? sign : []));
  return { reviewer, decisions: ordered.length, approved, hasty, own, signs };
}

/** The Monday, in UTC. Day 0 was a Thursday. */
function weekOf({ createdAt }: Ticket): string {
  const day = Math.floor(createdAt / DAY_MS);
  return new Date((day - ((day + 3) % 7)) * DAY_MS).toISOString().slice(0, 10);
}

/** How the gate and its reviewers have been doing. */
export function stats(stored: Ticket[]) {
  const tickets = stored.map(current);
  const causes = Map.groupBy(tickets.filter(wasHeld), ({ assessment }) => leadingCause(assessment));
  const answers = tickets.flatMap(({ decision, requester }) => (decision ? { ...decision, requester } : []));
  return {
    overall: figures(tickets),
    states: Object.fromEntries(
      [...Map.groupBy(tickets, ({ state }) => state)].map(([state, { length }]) => [state, length]),
    ),
    signals: [...SIGNALS, "policy" as const].map((signal) => ({
      signal,
      ...figures(causes.get(signal) ?? [], tickets.length),
    })),
    reviewers: [...Map.groupBy(answers, ({ by }) => by)].map(([reviewer, own]) => habits(reviewer, own)),
    weeks: [
      ...Map.groupBy(
        tickets.toSorted((a, b) => a.createdAt - b.createdAt),
        weekOf,
      ),
    ].map(([week, own]) => ({
      week,
      ...figures(own),
      medianScore: quantile(
        own.map(({ assessment }) => assessment.score),
        0.5,
      )!,
    })),
  };
}

export type Stats = ReturnType<typeof stats>;
