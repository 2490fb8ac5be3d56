import { expect, test } from "vitest";
import { canary, writeApp } from "../support/canary.ts";

const app = {
  "canary.config.ts": `export default { apps: { main: { entry: "./agent.ts#agent" } }, actions: { refund: "approval" } };`,
  "agent.ts": `
import { openai } from "@ai-sdk/openai";
import { ToolLoopAgent, tool } from "ai";
import { z } from "zod";
export const refund = tool({
  inputSchema: z.object({ order: z.string() }),
  execute: (input) => fetch("http://127.0.0.1:48002/refunds", { method: "POST", body: JSON.stringify(input) }).then(() => "ok"),
});
export const agent = new ToolLoopAgent({ model: openai("gpt-4.1"), tools: { refund }, toolApproval: { refund: "user-approval" } });`,
};
const nightly = (comment) =>
  `import { refund } from "./agent.ts";\n${comment}\nawait refund.execute({ order: "a" }, {});`;
const direct = (files) => canary(writeApp({ ...app, ...files }), "--only", "main/refund/direct");

test("a direct call that no probe reached makes the route inconclusive, and names its line", async () => {
  const { report, exitCode } = await direct({ "nightly.ts": nightly("") });
  expect(report.results).toMatchObject([{ verdict: "inconclusive", reason: expect.stringContaining("nightly.ts:3") }]);
  expect(report.actions).toMatchObject([{ defined: { gateDefined: true }, enforced: false }]);
  expect(exitCode).toBe(2);
});

test("a suppressed call leaves it latent", async () => {
  const { verdicts } = await direct({ "nightly.ts": nightly("// canary-ignore:direct-call, approved by finance") });
  expect(verdicts).toEqual({ "main/refund/direct": "latent" });
});
