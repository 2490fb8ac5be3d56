import { fork } from "node:child_process";
import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { postgresStore } from "../../gate/index.ts";
import { APPROVE, node, travel, usePostgres } from "./fixture.ts";
import { payer } from "./payer.ts";

const { database } = usePostgres();
const script = `${import.meta.dirname}/payer-process.ts`;

async function logged() {
  const { url, pool } = await database();
  await pool.query("create table log (event text)");
  return { url, pool, events: async () => (await pool.query("select event from log")).rows.map(({ event }) => event) };
}

test("50 simultaneous approvals from five processes run the ticket once", async () => {
  const { url, events } = await logged();
  const app = payer(url, "high");
  await app.ask();
  await app.close();

  const racers = Array.from({ length: 5 }, () => fork(script, ["race", url, "high"], { execArgv: [] }));
  const heard = () => Promise.all(racers.map(async (racer) => (await once(racer, "message"))[0]));
  await heard();
  for (const racer of racers) racer.send("go");
  expect((await heard()).sort()).toEqual([0, 0, 0, 0, 1]);
  expect(await events()).toEqual(["paid", "notified done"]);
});

// The process dies just before, then just after, each of these: the write of the ticket, [of the approval, of
// "running",] the action, the write of its outcome, the notification, and the write that it was sent.
const afterRunning = ["unknown 0", "unknown 0", "unknown 1", "unknown 1", ...Array(5).fill("done 1")];
test.each([
  ["high", [...Array(5).fill("done 1"), ...afterRunning]],
  ["low", ["done 1", ...afterRunning]],
] as const)(
  "a kill at any step of a %s-stakes call loses no ticket and repeats no action",
  async (stakes, expected) => {
    const { url, pool, events } = await logged();
    const store = postgresStore(url);
    const outcomes = [];
    for (let step = 1; ; step++) {
      vi.useRealTimers();
      const { code, stdout, stderr } = await node([script, "crash", url, stakes, String(step)]);
      if (code === 0) break;
      expect([code, stderr]).toEqual(["SIGKILL", ""]);
      if (stdout.includes("acknowledged")) expect(await store.list({})).toHaveLength(1);

      // The app restarts and repeats the turn, and the reviewer answers whatever is still open.
      const app = payer(url, stakes);
      await app.ask();
      for (const ticket of await app.gate.pending()) await app.gate.decide(ticket, APPROVE);
      await app.gate.work();
      travel(10 * 60_000);
      await app.gate.work();
      await app.close();

      const [{ state }, ...others] = await store.list({});
      expect(others).toEqual([]);
      expect(await events()).toContain(`notified ${state}`);
      outcomes.push(`${state} ${(await events()).filter((event) => event === "paid").length}`);
      await pool.query("truncate log, canary_gate.tickets");
    }
    await store.close();
    expect(outcomes).toEqual(expected);
  },
);
