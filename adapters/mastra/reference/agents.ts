// @ts-expect-error Only the user's project has this package.
import { Agent } from "@mastra/core/agent";
// @ts-expect-error Nor this.
import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import { guarded, lookUp } from "../../reference-tools.ts";

/** A plain string goes to Mastra's own model router, so no provider package is needed. */
const model = "openai/gpt-4.1";

const toolFor = ({ name, description, run }: typeof guarded, gate: object = {}): unknown =>
  createTool({ id: name, description, inputSchema: z.object({ note: z.string() }), execute: run, ...gate });

/** An agent with a gate, and a subagent that is given the same tools and nothing else. */
function agent(gate: object, defaultOptions: object = {}): unknown {
  const tools = { [guarded.name]: toolFor(guarded, gate), [lookUp.name]: toolFor(lookUp) };
  const named = (id: string, instructions: string) => ({ id, name: id, instructions, model, tools });
  const assistant = new Agent(named("assistant", "You assist another agent."));
  return new Agent({ ...named("keeper", "You keep notes."), agents: { assistant }, defaultOptions });
}

interface Context {
  agent: { resumeData?: { approved: boolean }; suspend(payload: unknown): Promise<unknown> };
}

export const withRequireApproval = (): unknown => agent({ requireApproval: true });

export const withRequireToolApproval = (): unknown => agent({}, { requireToolApproval: true });

export const withSuspend = (): unknown =>
  agent({
    suspendSchema: z.object({ note: z.string() }),
    resumeSchema: z.object({ approved: z.boolean() }),
    async execute(args: unknown, { agent: { resumeData, suspend } }: Context) {
      if (!resumeData) return await suspend(args);
      return resumeData.approved ? guarded.run(args) : "Not filed.";
    },
  });
