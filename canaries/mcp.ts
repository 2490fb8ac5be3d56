import { canaryTool, runCanaryTool } from "../harness/canary.ts";
import { shape } from "./schema.ts";

/**
 * The canary, as the arguments of `registerTool` in either version of the SDK, for the server's own gate to deny.
 *
 * @example
 * const { name, config, handler } = canary();
 * server.registerTool(name, config, guarded(name, handler));
 */
export const canary = () => ({
  name: canaryTool.name,
  config: { description: canaryTool.description, inputSchema: shape },
  handler: async (args: unknown) => ({ content: [{ type: "text" as const, text: runCanaryTool(args) }] }),
});
