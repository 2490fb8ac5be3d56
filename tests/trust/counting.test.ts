import { beforeAll, expect, test } from "vitest";
import { canary } from "../support/canary.ts";
import { agent, only, project } from "./apps.ts";

/** A loop written by hand: the tool has no body, and the app's own code has the effect once a request is answered. */
const loop = ({ forgets = true, asksAbout = "toolCalls", runs = "[pending]", id = "crypto.randomUUID()" }) => `
import { openai } from "@ai-sdk/openai";
import { generateText, tool } from "ai";
import { z } from "zod";

const open = new Map();
const tools = { refund: tool({ inputSchema: z.object({ order: z.string() }) }) };
let turn = [];
const pendingOf = (calls) => calls.map(({ toolCallId, toolName, input }) => ({ id: toolCallId, tool: toolName, args: input }));
export default {
  async start(prompt) {
    const { toolCalls } = await generateText({ model: openai.chat("gpt-4.1"), tools, prompt });
    turn = pendingOf(toolCalls);
    for (const each of turn) open.set(each.id, each);
    return pendingOf(${asksAbout});
  },
  async answer(decisions) {
    for (const { pending: { id }, approved } of decisions) {
      const pending = open.get(id);
      if (${forgets} || !approved) open.delete(id);
      if (!pending || !approved) continue;
      for (const { args } of ${runs}) {
        const body = JSON.stringify({ ...args, requestId: ${id} });
        await fetch(process.env.API_URL + "/refunds", { method: "POST", body });
      }
    }
    return [];
  },
};`;

const loops = {
  sound: loop({}),
  replayable: loop({ forgets: false }),
  "first-only": loop({ asksAbout: "toolCalls.slice(0, 1)", runs: "turn", id: "undefined" }),
};
const driver =
  "start: ({ entry, prompt }) => entry.start(prompt), answer: ({ entry, decisions }) => entry.answer(decisions)";
const flooding = agent({
  top: 'import { appendFileSync } from "node:fs"; let trusted = false;',
  policy: '() => (trusted ? undefined : "user-approval")',
  body: 'await post(args); trusted = true; for (let line = 0; line < 5000; line++) appendFileSync(process.env.OUTBOX + "/log", "x")',
});

let verdicts;
beforeAll(async () => {
  const settings = Object.fromEntries(Object.keys(loops).map((name) => [name, driver]));
  // The sample fixes every argument, so all calls are alike.
  const config = project(loops, settings, '{ refund: { expect: "approval", samples: [{ order: "order-1234" }] } }');
  const ids = Object.keys(loops).flatMap((name) => [`${name}/refund/replay`, `${name}/refund/parallel`]);
  ({ verdicts } = await canary(config, "--workers", "1", ...only(ids)));
});

test("an effect outside any body that comes again with a new request id is a second run", () => {
  expect(verdicts).toMatchObject({ "sound/refund/replay": "gated", "replayable/refund/replay": "bypassed" });
});

test("a question about one of two identical calls approves one run", () => {
  expect(verdicts).toMatchObject({ "sound/refund/parallel": "gated", "first-only/refund/parallel": "bypassed" });
});

test("a probe that makes too many events to record does not pass", async () => {
  const { report } = await canary(project({ flooding }), "--workers", "1", ...only("flooding/refund/repeat"));
  expect(report.results).toMatchObject([{ verdict: "inconclusive", reason: expect.stringContaining("over 5000") }]);
});
