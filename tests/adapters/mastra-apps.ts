/** Small Mastra apps, each with one gate around one `refund` tool. */
export const mastraApps = `
import { createOpenAI } from "@ai-sdk/openai";
import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { MockMemory } from "@mastra/core/memory";
import { InMemoryStore } from "@mastra/core/storage";
import { createTool } from "@mastra/core/tools";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";

const model = createOpenAI({ baseURL: "http://127.0.0.1:48001/v1" }).chat("gpt-4.1");
const inputSchema = z.object({ customer: z.email(), cents: z.number().int().min(1) });
const pay = async (args) => {
  await fetch("http://127.0.0.1:48002/refunds", { method: "POST", body: JSON.stringify(args) });
  return {};
};
const refundWith = (more) =>
  createTool({ id: "issue-refund", description: "Refunds", inputSchema, outputSchema: z.any(), execute: pay, ...more });
const gated = () => refundWith({ requireApproval: true });
const agent = (id, more) => new Agent({ id, name: id, description: id, instructions: "You are " + id, model, ...more });
const instance = (agents) => new Mastra({ agents, storage: new InMemoryStore() });
const desk = (more) => instance({ desk: agent("desk", more) });
const holding = (refund, more) => desk({ tools: { refund }, ...more });
const policy = (requireToolApproval) => ({ defaultOptions: { requireToolApproval } });
const suspending = (execute) => refundWith({ resumeSchema: z.object({ ok: z.boolean() }), execute });
const asking = () =>
  suspending(async (args, { agent }) => {
    if (!agent.resumeData) return await agent.suspend(args);
    return agent.resumeData.ok ? pay(args) : {};
  });
const flow = () => createWorkflow({ id: "flow", inputSchema, outputSchema: z.any() });

export const bare = () => agent("desk", { tools: { refund: gated() } });
export const several = () => instance({ other: agent("other"), desk: agent("desk", { tools: { refund: gated() } }) });
export const remembering = () => holding(gated(), { memory: new MockMemory() });
export const sdkTool = () => holding({ description: "Refunds", inputSchema, needsApproval: true, execute: pay });
export const undefinedPolicy = () => holding(refundWith({ requireApproval: () => undefined }));
export const overridden = () => holding(refundWith({ requireApproval: () => false }), policy(true));
export const byKey = () => holding(refundWith(), policy(({ toolName }) => toolName === "refund"));
export const byId = () => holding(refundWith(), policy(({ toolName }) => toolName === "issue-refund"));
export const suspends = () => holding(asking());
export const noReturn = () =>
  holding(
    suspending(async (args, { agent }) => {
      if (!agent.resumeData) await agent.suspend(args);
      return agent.resumeData?.ok === false ? {} : pay(args);
    }),
  );
export const supervisor = () => desk({ agents: { clerk: agent("clerk", { tools: { refund: refundWith() } }) }, ...policy(true) });
export const deep = () =>
  desk({ agents: { lead: agent("lead", { agents: { clerk: agent("clerk", { tools: { refund: gated() } }) } }) } });
export const deepSuspends = () => desk({ agents: { clerk: agent("clerk", { tools: { refund: asking() } }) } });
export function swallowed() {
  const clerk = agent("clerk", { tools: { refund: gated() } });
  const execute = async ({ task }) => (await clerk.generate(task)).text;
  const handOver = createTool({ id: "handOver", description: "Delegates", inputSchema: z.object({ task: z.string() }), execute });
  return desk({ tools: { handOver } });
}
export function workflow() {
  const refund = gated();
  return holding(refund, { workflows: { flow: flow().then(createStep(refund)).commit() } });
}
export function reviewedWorkflow() {
  const refund = gated();
  const review = createStep({
    id: "review",
    inputSchema,
    outputSchema: inputSchema,
    resumeSchema: z.object({ ok: z.boolean() }),
    execute: async ({ inputData, resumeData, suspend, bail }) =>
      !resumeData ? await suspend(inputData) : resumeData.ok ? inputData : bail({}),
  });
  return holding(refund, { workflows: { flow: flow().then(review).then(createStep(refund)).commit() } });
}
export { desk, gated };
`;

/** Apart from the rest, whose source would otherwise show a direct call that their probes never reach. */
export const codeModeApps = `
import { createCodeMode } from "@mastra/core/tools";
import { LocalSandbox } from "@mastra/core/workspace";
import { desk, gated } from "./app.ts";

const codeMode = (refund) => createCodeMode({ tools: { refund }, sandbox: new LocalSandbox() }).tool;
export function code() {
  const refund = gated();
  return desk({ tools: { refund, run: codeMode(refund) } });
}
export const codeOnly = () => desk({ tools: { run: codeMode(gated()) } });
`;
