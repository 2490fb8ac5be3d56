import { canaryTool, runCanaryTool } from "../harness/canary.ts";
import { type Note, standardSchema } from "./schema.ts";

/**
 * The canary, under its name, for the app's own gate to deny.
 *
 * @example
 * new ToolLoopAgent({ model, tools: { refund, ...canary() }, toolApproval: policy });
 */
export const canary = () => ({
  [canaryTool.name as "route_canary"]: {
    description: canaryTool.description,
    inputSchema: standardSchema,
    execute: async (args: Note) => runCanaryTool(args),
  },
});
