import { canaryTool, runCanaryTool } from "../harness/canary.ts";

/**
 * The canary's definition, for the app's own gate to deny. The app builds the tool, so it comes from the app's LangChain.
 *
 * @example
 * createAgent({ model, tools: [refund, new DynamicStructuredTool(canary())], middleware: [policy] });
 */
export const canary = () => ({
  name: canaryTool.name,
  description: canaryTool.description,
  schema: structuredClone(canaryTool.parameters),
  func: async (args: unknown) => runCanaryTool(args),
});
