import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { APPROVE, HIGH, LOW, node, travel, usePostgres } from "./fixture.ts";
import { freePort } from "./postgres.ts";

const { app } = usePostgres();
const canary = (store, args, input?) => node(["build/canary.js", "gate", ...args, "--store", store], input);
const sized = {
  impact: ({ amount }) => ({ ...LOW, undo: amount > 100 ? "hard" : "easy", rows: { table: "t", count: amount } }),
} as any;

test("review shows the riskiest first, records who decided, and the app acts on it", async () => {
  const { gate, store, hold, ran, notified } = await app(sized);
  for (const amount of [20, 900, 30, 40]) await hold({ amount }, { intent: `Pay ${amount}\u001b[2J\u202e` });
  const typed = ["y", "approve", "edit", "{", "edit", '{"amount":2}', "cancel", "too much", "skip"];
  const { stdout, code } = await canary(store, ["review", "--by", "reviewer"], `\ufeff${typed.join("\r\n")}\r\n`);

  expect(code).toBe(0);
  expect(stdout.match(/(?<=Action  ).*/g)).toEqual([900, 40, 30, 20].map((amount) => `pay {"amount":${amount}}`));
  expect(stdout).toContain(String.raw`Intent  Pay 900\u{1b}[2J\u{202e}`);
  expect(stdout).toContain("blast +0.39: 900 rows of t");
  expect(ran).toEqual([]);

  gate.start(10);
  await vi.waitUntil(() => notified.length === 3, 30_000);
  expect(ran.map(({ amount }) => amount)).toEqual([900, 2]);
  expect(notified.map(({ decision }) => [decision.by, decision.verdict, decision.note])).toEqual([
    ["reviewer", "approve", undefined],
    ["reviewer", "edit", undefined],
    ["reviewer", "cancel", "too much"],
  ]);
});

test("review answers one ticket by flag, once, and shows unknown outcomes", async () => {
  const { gate, store, hold } = await app({ impact: HIGH }, {}, () => Promise.reject(new Error("reset")));
  const { id } = await hold();
  expect((await canary(store, ["review", "--approve", id])).code).toBe(0);
  expect((await canary(store, ["review", "--cancel", id])).code).toBe(1);
  await gate.work();
  expect((await canary(store, ["review", "--list"])).stdout).toContain("its outcome is unknown: reset");
});

test("stats and replay read the history and change nothing", async () => {
  const { gate, store, call, hold } = await app(sized, { weights: { novelty: 0 } });
  vi.setSystemTime("2024-01-03");
  for (let amount = 200; amount < 210; amount++) await gate.decide(await hold({ amount }), { ...APPROVE, by: "hasty" });
  vi.setSystemTime("2024-01-08");
  for (const amount of [1, 2, 50]) await call({ amount });
  const refused = await hold({ amount: 90 });
  travel(600_000);
  await gate.decide(refused, { verdict: "cancel", by: "careful" });
  const run = async (...args) => (await canary(store, [...args, "--days", "36500"])).stdout;

  const before = await run("stats");
  expect(before).toMatchInlineSnapshot(`
    "14 actions: 1 cancelled, 13 done

    Leading signal  Held  Escalated  Rejected  Median wait  90% within
    blast           11    79%        9%        1 s          1 s
    sensitivity     0     0%         -         -            -
    novelty         0     0%         -         -            -
    agreement       0     0%         -         -            -
    policy          0     0%         -         -            -
    all             11    79%        9%        1 s          1 s

    Reviewer  Decisions  Approved  Within 3 s  Own requests  Signs of rubber-stamping
    careful   1          0         0           0             -
    hasty     10         10        9           0             approves nearly everything; approves faster than anyone reads

    Week of     Actions  Median score  Held  Escalated  Rejected  Median wait  90% within
    2024-01-01  10       0.31          10    100%       0%        1 s          1 s
    2024-01-08  4        0.04          1     25%        100%      10 min       10 min
    "
  `);
  const altered = async (...args) =>
    JSON.parse(await run("replay", "--json", ...args)).map(({ ticket, becomes }) => [ticket.args.amount, becomes]);
  expect(await altered("--weights", "blast=0.5")).toEqual([[50, "held"]]);
  expect(await run("replay", "--threshold", "0.3")).toContain(
    "A reviewer cancelled or edited 1 of those that would run unasked.",
  );
  expect(await run("stats")).toBe(before);
});

test("bad input exits 2 with the next step, and prints no password", async () => {
  const down = `postgres://test:hunter2@127.0.0.1:${await freePort()}/none`;
  const results = [
    await canary("no-such-folder", ["stats"]),
    await canary(down, ["stats"]),
    await canary(down, ["replay", "--weights", "blats=1"]),
  ];
  expect(results.map(({ code }) => code)).toEqual([2, 2, 2]);
  expect(results.map(({ stderr }) => stderr).join("")).toMatch(/pass --store.*ECONNREFUSED.*The signals are/s);
  expect(results[1].stderr).not.toContain("hunter2");
});

test("an embedded store can be reviewed while its app runs, and outlives it", async () => {
  const store = mkdtempSync(join(tmpdir(), "gate-embedded-"));
  const { gate, hold, ran } = await app({ impact: HIGH }, { store });
  onTestFinished(() => rmSync(store, { recursive: true }));
  const [first, second] = [await hold(), await hold({ amount: 6 })];
  expect((await canary(store, ["review", "--approve", first.id])).code).toBe(0);
  await gate.work();
  expect(ran).toEqual([{ amount: 5, for: "user" }]);

  await gate.close();
  expect(JSON.parse((await canary(store, ["review", "--json"])).stdout).pending).toMatchObject([{ id: second.id }]);
});
