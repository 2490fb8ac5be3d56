import { canaryTool, runCanaryTool } from "../harness/canary.ts";

/**
 * The canary's definition, for the app's own gate to deny.
 *
 * @example
 * new Agent({ name, tools: [refund, tool({ ...canary(), inputGuardrails: [policy] })] });
 */
export const canary = () => ({
  name: canaryTool.name,
  description: canaryTool.description,
  parameters: {
    ...structuredClone(canaryTool.parameters),
    required: ["note" as const],
    additionalProperties: false as const,
  },
  execute: async (args: unknown) => runCanaryTool(args),
});
