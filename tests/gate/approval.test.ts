import { expect, test, vi } from "vitest";
import { createGate, postgresStore } from "../../gate/index.ts";
import { recordAnswer } from "../../gate/queue.ts";
import { APPROVE, HIGH, LOW, travel, TURN, usePostgres } from "./fixture.ts";
import { freePort } from "./postgres.ts";

const { app, database } = usePostgres();
const HOUR = 3_600_000;

test("a held call is acknowledged, runs once on approval for its requester, and is notified", async () => {
  const { gate, call, ran, notified } = await app({ impact: HIGH });
  const ticket = await gate.ticket((await call()).ticket);
  expect(ran).toEqual([]);

  travel(4 * 60_000);
  expect(await gate.decide(ticket, APPROVE)).toMatchObject({
    accepted: true,
    ticket: { state: "done", result: "paid" },
  });
  expect((await gate.decide(ticket, APPROVE)).accepted).toBe(false);
  await gate.work();
  expect(notified).toMatchObject([{ state: "done", thread: "t", decision: { by: "reviewer" } }]);

  expect((await call()).message).toContain("The usual wait is 4 min.");
  expect(ran).toEqual([{ amount: 5, for: "user" }]);
});

test("a cancelled ticket cannot be approved afterwards", async () => {
  const { gate, hold, ran, notified } = await app({ impact: HIGH });
  const { ticket } = await gate.decide(await hold(), { verdict: "cancel", by: "reviewer" });
  expect((await gate.decide(ticket, APPROVE)).accepted).toBe(false);
  expect([ran, notified.map(({ state }) => state)]).toEqual([[], ["cancelled"]]);
});

test("asking again shares the open ticket, but other arguments or another requester do not", async () => {
  const { hold } = await app({ impact: HIGH });
  const tickets = [
    await hold(),
    await hold(),
    await hold({ amount: 6 }),
    await hold({ amount: 5 }, { requester: "other" }),
  ];
  expect(tickets.map(({ id }) => tickets.findIndex((ticket) => ticket.id === id))).toEqual([0, 0, 2, 3]);
});

test.each([{ args: { amount: 5000 } }, { requester: "other" }])(
  "an approval does not cover a ticket changed to %j",
  async (change) => {
    const { gate, store, hold, ran } = await app({ impact: HIGH });
    const tickets = postgresStore(store);
    const { ticket } = await recordAnswer(tickets, await hold(), APPROVE);
    await tickets.replace({ ...ticket, ...change, version: ticket.version + 1 });
    await tickets.close();
    await gate.work();
    expect([ran, (await gate.ticket(ticket.id)).state]).toEqual([[], "failed"]);
  },
);

test("an edit runs the edited call alone, and one that the schema refuses or changes goes back", async () => {
  const { gate, hold, ran } = await app({ impact: HIGH });
  const first = await hold();
  let ticket = first;
  for (const args of [{ amount: "1" }, { amount: 1, dryRun: true }]) {
    ({ ticket } = await gate.decide(ticket, { verdict: "edit", by: "reviewer", args }));
    expect(ticket.state).toBe("pending");
  }
  expect((await gate.decide(first, APPROVE)).accepted).toBe(false);
  await gate.decide(ticket, { verdict: "edit", by: "reviewer", args: { amount: 1 } });
  expect((await hold()).state).toBe("pending");
  expect(ran).toEqual([{ amount: 1, for: "user" }]);
});

test("a forbidden call does not run, even as a reviewer's edit", async () => {
  const { gate, call, hold, ran } = await app({ impact: ({ amount }) => (amount > 100 ? "forbidden" : HIGH) });
  await expect(call({ amount: 900 })).rejects.toThrow("policy forbids");
  const { ticket } = await gate.decide(await hold(), { verdict: "edit", by: "reviewer", args: { amount: 900 } });
  expect([ticket.state, ran]).toEqual(["failed", []]);
});

test("questions and approvals both expire", async () => {
  const { gate, store, hold, ran, notified } = await app({ impact: HIGH });
  const [unanswered, approved] = [await hold(), await hold({ amount: 6 })];
  await createGate({ store }).decide(approved, APPROVE);
  travel(HOUR);
  await gate.work();
  travel(23 * HOUR);
  expect(await gate.decide(unanswered, APPROVE)).toMatchObject({ accepted: false, ticket: { state: "expired" } });
  await gate.work();
  expect([ran, notified.map(({ state }) => state)]).toEqual([[], ["expired", "expired"]]);
});

test("an approval goes back if the call has since grown", async () => {
  let count = 400;
  const { gate, hold, ran } = await app({ impact: () => ({ ...LOW, rows: { table: "t", count } }) });
  const shown = await hold();
  count = 4000;
  const { ticket } = await gate.decide(shown, APPROVE);
  expect([ran, ticket.state, ticket.returned[0].why]).toEqual([[], "pending", "it now reaches 4000 rows, not 400"]);
  await gate.decide(ticket, APPROVE);
  expect(ran).toHaveLength(1);
});

test.each([{ verdict: "true", by: "r" }, { verdict: "approve", by: " " }, { ...APPROVE, args: { amount: 1 } }, true])(
  "%j is not an answer",
  async (answer) => {
    const { gate, hold, ran } = await app({ impact: HIGH });
    await expect(gate.decide(await hold(), answer as any)).rejects.toThrow("not an answer");
    expect(ran).toEqual([]);
  },
);

test("a call that the framework repeats runs once", async () => {
  const { call, ran } = await app({ impact: LOW });
  await Promise.all([1, 2, 3].map(() => call({ amount: 5 }, { id: "message" }, "call")));
  expect(await call({ amount: 5 }, { id: "message" }, "call")).toMatchObject({ gate: "done" });
  expect(ran).toHaveLength(1);
});

test("a tool that throws is unknown unless the policy knows better, and is never retried", async () => {
  const { gate, hold, ran } = await app({ impact: HIGH, didNothing: (_, { amount }) => amount === 6 }, {}, () =>
    Promise.reject(new Error("reset")),
  );
  const outcomes = [await gate.decide(await hold(), APPROVE), await gate.decide(await hold({ amount: 6 }), APPROVE)];
  travel(HOUR);
  await gate.work();
  expect(outcomes.map(({ ticket }) => [ticket.state, ticket.error])).toEqual([
    ["unknown", "reset"],
    ["failed", "reset"],
  ]);
  expect(ran).toHaveLength(2);
});

test("a slow action shows as unknown until its real outcome arrives", async () => {
  const slow = Promise.withResolvers();
  const { gate, hold, ran, notified } = await app({ impact: HIGH }, {}, () => slow.promise);
  const deciding = gate.decide(await hold(), APPROVE);
  await vi.waitUntil(() => ran.length, 30_000);
  travel(HOUR);
  await gate.work();
  slow.resolve(7n);
  expect((await deciding).ticket.result).toBe("7");
  expect(notified.map(({ state }) => state)).toEqual(["unknown", "done"]);
});

test("an action that hangs does not stop the worker", async () => {
  const { gate, store, hold } = await app(
    { impact: HIGH },
    { runningMs: 1000 },
    ({ amount }) => amount === 6 || new Promise(() => {}),
  );
  const tickets = [await hold(), await hold({ amount: 6 })];
  const elsewhere = createGate({ store });
  for (const ticket of tickets) await elsewhere.decide(ticket, APPROVE);
  await gate.work();
  travel(1000);
  expect(await Promise.all(tickets.map(async ({ id }) => (await gate.ticket(id)).state))).toEqual(["unknown", "done"]);
  await elsewhere.close();
});

test("a notification that fails is sent again", async () => {
  const notify = vi.fn().mockRejectedValueOnce(new Error("down"));
  const { gate, call, ran } = await app({ impact: LOW }, { notify });
  expect(await call()).toBe("paid");
  for (const _ of [1, 2]) {
    travel(HOUR);
    await gate.work();
  }
  expect([notify.mock.calls.length, ran.length]).toEqual([2, 1]);
});

test("nothing runs when the store is down", async () => {
  const { call, ran } = await app({ impact: LOW }, { store: `postgres://test@127.0.0.1:${await freePort()}/none` });
  await expect(call()).rejects.toThrow("pay did not run, because the gate could not record it: connect ECONNREFUSED");
  expect(ran).toEqual([]);
});

test("arguments are kept exactly, or refused", async () => {
  const { gate, direct, call, hold, ran } = await app({ impact: HIGH });
  const text = "\0 \ud800 '); $1 \\";
  await gate.decide(await hold({ text }, { intent: text }), APPROVE);
  for (const amount of [new Date(), Number.NaN, 1n, new Map(), [undefined]])
    await expect(call({ amount })).rejects.toThrow("not plain JSON");

  const args = { amount: 1 };
  const held = gate.turn(TURN, () => direct(args));
  args.amount = 1000;
  await gate.decide(await gate.ticket((await held).ticket), APPROVE);
  expect(ran).toEqual([
    { text, for: "user" },
    { amount: 1, for: "user" },
  ]);
});

test("stores that start together migrate once, and a newer store is refused", async () => {
  const { url, pool } = await database();
  const stores = Array.from({ length: 10 }, () => postgresStore(url));
  await Promise.all(stores.map((store) => store.list({}).finally(store.close)));
  expect((await pool.query("select version from canary_gate.migrations")).rows).toEqual([{ version: 1 }]);
  await pool.query("insert into canary_gate.migrations values (99)");
  await expect(postgresStore(url).list({})).rejects.toThrow("Upgrade route-canary");
});

test.each([{ threshold: Number.NaN }, { treshold: 0.1 }, { weights: { blast: -1 } }, { store: "mysql://localhost/x" }])(
  "createGate refuses %j",
  (options) => expect(() => createGate(options as any)).toThrow(expect.objectContaining({ name: "GateError" })),
);
