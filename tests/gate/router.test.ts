import { MockEmbeddingModelV4 } from "ai/test";
import { expect, test, vi } from "vitest";
import { explain } from "../../gate/index.ts";
import { APPROVE, HIGH, LOW, travel, TURN, usePostgres } from "./fixture.ts";

const { app } = usePostgres();
const rows = (count, total?) => ({ ...LOW, rows: { table: "t", count, total } });
const asGiven = { impact: (args) => args.impact };

test("stakes, reversibility, provenance and reach choose the question", async () => {
  const { gate, call, notified } = await app(asGiven);
  const cases = [
    ["read-only", "none"],
    [LOW, "receipt"],
    [{ stakes: "low", undo: "hard" }, "confirm"],
    [{ stakes: "high", undo: "easy" }, "diff"],
    [HIGH, "explicit"],
    [{ ...LOW, external: true }, "explicit"],
    [rows(1, 1), "receipt"],
    [rows(13, 10_000), "receipt"],
    [rows(14, 10_000), "diff"],
    [rows(4, 10), "diff"],
  ];
  const seen = [];
  for (const [impact] of cases) {
    const { ticket } = await call({ impact });
    seen.push([impact, (ticket ? await gate.ticket(ticket) : notified.pop())?.assessment.tier ?? "none"]);
  }
  expect(seen).toEqual(cases);
});

test("what the agent made in this turn needs no question, unless it leaves the workspace or is sensitive", async () => {
  const { gate, direct, call } = await app({ ...asGiven, creates: (_, { makes = [] }) => makes });
  const remove = (more = {}) => ({ impact: { ...HIGH, targets: ["draft"], ...more } });
  const outcomes = await gate.turn(TURN, async () => {
    await direct({ impact: LOW, makes: ["draft"] });
    const calls = [
      remove(),
      remove({ targets: ["draft", "old"] }),
      remove({ targets: [] }),
      remove({ external: true }),
      remove({ sensitive: ["auth"] }),
    ];
    return Promise.all(calls.map((args) => direct(args)));
  });
  expect(outcomes.map((outcome) => outcome.gate ?? outcome)).toEqual([
    "paid",
    "pending",
    "pending",
    "pending",
    "pending",
  ]);
  expect(await call(remove())).toMatchObject({ gate: "pending" });
});

test("no weight or threshold frees what is sensitive or uncounted", async () => {
  const weights = { blast: 0, sensitivity: 0, novelty: 0, agreement: 0 };
  const { hold } = await app(asGiven, { weights, threshold: 1 });
  for (const more of [{ sensitive: ["billing"] }, { uncounted: "it is DDL" }]) {
    expect(await hold({ impact: { ...LOW, ...more } })).toMatchObject({ state: "pending", assessment: { score: 0.8 } });
  }
});

test("a large change cannot pass as many small ones", async () => {
  const { gate, direct, ran } = await app({ impact: rows(1, 10_000) });
  await gate.turn(TURN, () => Promise.all(Array.from({ length: 30 }, (_, amount) => direct({ amount }))));
  expect(ran).toHaveLength(13);
});

test("a call from outside any turn is held", async () => {
  const { direct, ran } = await app({ impact: LOW });
  expect([(await direct({ amount: 1 })).gate, ran]).toEqual(["pending", []]);
});

const fail = () => Promise.reject(new Error("broken"));
test.each([
  ["a policy that throws", { impact: fail }, "the policy failed: broken"],
  ["a policy that hangs", { impact: () => new Promise(() => {}) }, "no answer in 300 ms"],
  ["a policy that returns nothing", { impact: () => undefined }, "malformed"],
  ["a misspelt field", { impact: { ...LOW, extrenal: true } }, "extrenal"],
  ["a count that is no number", { impact: rows(Number.NaN) }, "malformed"],
  ["a model that is down", { impact: LOW, regenerate: fail }, "the agreement signal failed: broken"],
])("%s holds the call", async (_, policy, reason) => {
  const { hold, ran } = await app(policy as any, { signalMs: 300 });
  expect(explain((await hold()).assessment).join("\n")).toContain(reason);
  expect(ran).toEqual([]);
});

test("novelty falls for intents that a person approved, and returns when those grow old", async () => {
  const { gate, hold } = await app({ impact: HIGH });
  let amount = 0;
  const ask = (intent) => hold({ amount: amount++ }, { intent });
  const novelty = async (intent) => (await ask(intent)).assessment.signals.novelty.value;
  await gate.decide(await ask("Refund order 17"), APPROVE);
  await gate.decide(await ask("Wipe all backups"), { verdict: "cancel", by: "reviewer" });

  expect(await novelty("refund order 9042!")).toBeCloseTo(0);
  expect(await novelty("Please refund the order")).toBeLessThan(0.5);
  expect(await novelty("Wipe all backups")).toBeGreaterThan(0.8);
  travel(91 * 24 * 3_600_000);
  expect(await novelty("Refund order 17")).toBe(1);
});

test("novelty can use an embedding model, embeds an approved intent once, and fails closed", async () => {
  const vectors = { refund: [2, 0], reimburse: [4, 3] };
  const doEmbed = vi.fn(async ({ values }) => ({
    embeddings: values.map((value) => vectors[value] ?? [1]),
    warnings: [],
  }));
  const { gate, hold } = await app(asGiven, { embedding: new MockEmbeddingModelV4({ doEmbed }) });
  await gate.decide(await hold({ impact: HIGH }, { intent: "refund" }), APPROVE);
  expect((await hold({ impact: HIGH }, { intent: "reimburse" })).assessment.signals.novelty.value).toBeCloseTo(0.2);
  doEmbed.mockClear().mockImplementation(fail);
  expect((await hold({ impact: LOW }, { intent: "other" })).assessment.holds).toMatchObject([{ cause: "novelty" }]);
  expect(doEmbed.mock.calls.map(([{ values }]) => values)).toEqual([["other"]]);
});

test("disagreement holds a call, and asking again with better luck does not free it", async () => {
  const regenerate = vi.fn(async () => ({ amount: 5 }));
  const { gate, call, hold, ran } = await app({ impact: LOW, regenerate }, { regenerations: 3 });
  expect(await call({ amount: 5 })).toBe("paid");
  const ticket = await hold({ amount: 50 });
  expect(explain(ticket.assessment)).toEqual([
    "score 0.30, threshold 0.25",
    "blast +0.00: the policy gives no count",
    "sensitivity +0.00: touches nothing sensitive",
    "novelty +0.10: no approved intent to compare with",
    "agreement +0.20: 3 of 3 regenerated calls differ",
    "policy: low stakes before scoring, easy to undo",
  ]);
  await gate.decide(ticket, { verdict: "cancel", by: "reviewer" });
  regenerate.mockResolvedValue({ amount: 50 });
  expect((await call({ amount: 50 })).gate).toBe("pending");
  expect(ran).toHaveLength(1);
});
