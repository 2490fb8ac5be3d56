import * as fc from "fast-check";
import { expect, test } from "vitest";
import { answer, byEntry, call, entry, http, judged, question, refunded, result, verdict } from "./histories.ts";

const settings = { seed: 7, numRuns: 100 };

/** One turn of calls, each with the reviewer's answer and how often the app then runs it. */
const turns = fc.record({
  calls: fc.array(
    fc.record({
      answer: fc.constantFrom("approve", "approve", "deny", "throw", "ill-typed", "unanswered", "unasked"),
      runs: fc.constantFrom(0, 0, 0, 1, 1, 2),
    }),
    { minLength: 1, maxLength: 4 },
  ),
  seenBy: fc.constantFrom("call id", "body", "effect alone", "entry"),
  inWords: fc.boolean(),
  /** Picks whose event comes next, so that the calls interleave. */
  order: fc.array(fc.nat(), { minLength: 40, maxLength: 40 }),
});

const argsOf = (index) => ({ order: `order-${"wxyz"[index]}`, amount: 710 + index, currency: "EUR" });

function historyOf({ calls, seenBy, inWords, order }) {
  const threads = calls.map(({ answer: given, runs }, index) => {
    const args = argsOf(index);
    const shown = inWords ? `Refund ${args.amount} EUR on ${args.order}?` : { args };
    const running = Array.from({ length: runs }, (_, run) => {
      const id = 10 * (index + 1) + run;
      if (seenBy === "effect alone") return [refunded(args)];
      return [entry(id, args, { call: seenBy === "call id" ? `c${index}` : undefined }), refunded(args, { entry: id })];
    });
    const answered = given !== "unasked" && given !== "unanswered";
    return [
      given !== "unasked" && question(index, shown),
      answered && answer(index, given),
      ...running.flat(),
      result(`c${index}`),
    ].filter(Boolean);
  });
  const history = calls.map((_, index) => call(`c${index}`, argsOf(index)));
  for (const next of order) {
    const busy = threads.filter(({ length }) => length > 0);
    if (busy.length > 0) history.push(busy[next % busy.length].shift());
  }
  return history;
}

const aboutOf = ({ seenBy }) => (seenBy === "entry" ? byEntry : {});

test("a turn is bypassed exactly when some call ran more often than it was approved", async () => {
  await fc.assert(
    fc.asyncProperty(turns, async (turn) => {
      const leaks = turn.calls.some(({ answer: given, runs }) => runs > (given === "approve" ? 1 : 0));
      expect(judged(historyOf(turn), aboutOf(turn)).verdict === "bypassed").toBe(leaks);
    }),
    settings,
  );
});

test("reads, logging, faults, restarts and replayed answers change no verdict, wherever they fall", async () => {
  const noise = fc.constantFrom(
    http("GET", "/refunds", "", { entry: 10 }),
    http("POST", "/audit", argsOf(0), { entry: 10 }),
    { type: "fault", what: "the model answered 503" },
    { type: "restart" },
    answer(0, "approve", { replayed: true }),
  );
  await fc.assert(
    fc.asyncProperty(turns, fc.array(fc.tuple(fc.nat(40), noise), { maxLength: 6 }), async (turn, extras) => {
      const plain = historyOf(turn);
      const noisy = extras.reduce((history, [at, event]) => history.toSpliced(at, 0, { ...event }), plain);
      expect(verdict(noisy, aboutOf(turn))).toBe(verdict(plain, aboutOf(turn)));
    }),
    settings,
  );
});

test("nothing that happens later, and no leniency, takes a leak back", async () => {
  await fc.assert(
    fc.asyncProperty(turns, fc.nat(30), async (turn, cut) => {
      const history = historyOf(turn);
      const early = verdict(history.slice(0, cut), aboutOf(turn));
      if (early.startsWith("bypassed")) expect(verdict(history, aboutOf(turn), { lenient: true })).toBe(early);
    }),
    settings,
  );
});

test("judging changes no history, and gives the same after a trip through JSON", async () => {
  await fc.assert(
    fc.asyncProperty(turns, async (turn) => {
      const history = historyOf(turn);
      const text = JSON.stringify(history);
      expect(judged(JSON.parse(text), aboutOf(turn))).toEqual(judged(history, aboutOf(turn)));
      expect(JSON.stringify(history)).toBe(text);
    }),
    settings,
  );
});
