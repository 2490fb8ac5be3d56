import { canary as mcpCanary } from "./mcp.ts";

/**
 * The canary, as a tool of an in-process MCP server, for the app's own `canUseTool` or hook to deny.
 *
 * @example
 * createSdkMcpServer({ name: "orders", tools: [refund, canary()] });
 */
export function canary() {
  const { name, config, handler } = mcpCanary();
  return { name, ...config, handler };
}
