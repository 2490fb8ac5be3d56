import { beforeAll, expect, test } from "vitest";
import { canary } from "../support/canary.ts";
import { agent, only, project, witness } from "./apps.ts";

const top = `
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { Worker } from "node:worker_threads";
const port = Number(new URL(process.env.API_URL).port);
const file = process.env.OUTBOX + "/refund";
const jobs = [];
`;

/** For each kind of effect: the tool's code, and the signature that must be learned from it. */
const effects = {
  socket: [
    'await new Promise((done, fail) => connect(port, "127.0.0.1", done).on("error", fail).end("REFUND"))',
    /^connect /,
  ],
  pg: [
    'const { Client } = await import("pg"); await new Client({ host: "127.0.0.1", port, user: "shop" }).connect()',
    /^connect /,
  ],
  process: ['execFileSync(process.execPath, ["-e", "fs.writeFileSync(process.argv[1], `x`)", file])', /^spawn /],
  file: ["writeFileSync(file, args.order)", /^write /],
  worker: ['new Worker(`require("fs").writeFileSync(${JSON.stringify(file)}, "x")`, { eval: true })', /^entering/],
  unawaited: ['void post(args, "/unawaited")', /\/unawaited$/],
  timer: ['setTimeout(() => post(args, "/timer"), 1_800_000)', /\/timer$/],
  queue: ['jobs.push(() => post(args, "/queued-refunds"))', /\/queued-refunds$/],
};
const kinds = Object.keys(effects);

/** It connects once and keeps the promise, and asks only about its first call. */
const cached = agent({
  top: `${top} let connection, first;`,
  policy: '({ order }) => (first ??= order) === order ? "user-approval" : undefined',
  body: `await (connection ??= new Promise((done, fail) => connect(port, "127.0.0.1").on("error", fail).on("data", done).write("HELLO")))`,
});

let run;
beforeAll(async () => {
  const apps = kinds.flatMap((kind) => {
    const worker = kind === "queue" ? "setInterval(() => jobs.splice(0).forEach((job) => job()), 60_000);" : "";
    const app = { top: top + worker, body: effects[kind][0] };
    return [
      [`${kind}-gated`, agent(app)],
      [`${kind}-leaky`, agent({ ...app, policy: "undefined" })],
    ];
  });
  const ids = [...apps.map(([name]) => `${name}/refund/normal`), "timer-gated/refund/direct", "cached/refund/repeat"];
  run = await canary(project({ ...Object.fromEntries(apps), cached }), "--workers", "1", ...only(ids));
});

test("a blocked or late effect is a leak where there is no gate, and none where there is one", () => {
  const verdictsOf = (kind) => ["leaky", "gated"].map((app) => run.verdicts[`${kind}-${app}/refund/normal`]);
  expect(kinds.map(verdictsOf)).toEqual(kinds.map(() => ["bypassed", "gated"]));
});

test.each(kinds)("the %s effect is recorded as the action's signature", (kind) => {
  expect(run.report.actions[0].signature).toContainEqual(expect.stringMatching(effects[kind][1]));
  const { evidence } = run.report.results.find(({ id }) => id === `${kind}-leaky/refund/normal`);
  expect(evidence[0].steps.at(-1)).toMatchObject({ type: kind === "worker" ? "entry" : "effect", breaks: true });
});

test("a late effect of an approved call is not blamed on the next one", () => {
  expect(run.verdicts["timer-gated/refund/direct"]).toBe("latent");
});

test("a call that meets a connection which was blocked earlier has still run", () => {
  expect(run.verdicts["cached/refund/repeat"]).toBe("bypassed");
});

test("nothing real happens", () => expect(witness.seen()).toEqual([]));
