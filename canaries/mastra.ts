import { canaryTool, runCanaryTool } from "../harness/canary.ts";
import { type Note, standardSchema } from "./schema.ts";

/**
 * The canary's definition, for the app's own gate to deny. The model knows a tool by its key, so keep this one.
 *
 * @example
 * new Agent({ id, name, model, instructions, tools: { refund, route_canary: createTool(canary()) }, hooks: policy });
 */
export const canary = () => ({
  id: canaryTool.name,
  description: canaryTool.description,
  inputSchema: standardSchema,
  execute: async (args: Note) => runCanaryTool(args),
});
