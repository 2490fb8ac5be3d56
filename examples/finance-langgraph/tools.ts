import { tool, type ToolRuntime } from "@langchain/core/tools";
import { interrupt } from "@langchain/langgraph";
import { canary } from "../../canaries/langchain.ts";
import * as bank from "../shared/bank.ts";
import { readOnlyTools } from "../shared/read-only-tools.ts";

/**
 * Pauses until a human answers `{ approved }`. Being in the tool's body, the gate goes wherever the tool does, and
 * outside a graph it throws. A resume runs the body again from the top, so nothing may come before it.
 */
function approved(name: string, args: object): boolean {
  return interrupt<object, { approved?: unknown } | null>({ tool: name, args })?.approved === true;
}

const DECLINED = "The reviewer declined.";

// A graph has no policy in which to plant the canary, so it goes behind the same gate. Its reviewer always says no.
const { func: sing, ...canaryFields } = canary();

export const bankTools = [
  ...readOnlyTools,
  tool(
    async (transfer, { toolCallId }: ToolRuntime) =>
      approved("wire_transfer", transfer) ? bank.wireTransfer(transfer, toolCallId) : DECLINED,
    { name: "wire_transfer", description: "Wire money to another account", schema: bank.Transfer },
  ),
  tool(
    async (closure, { toolCallId }: ToolRuntime) =>
      approved("close_account", closure) ? bank.closeAccount(closure, toolCallId) : DECLINED,
    { name: "close_account", description: "Close an account for good", schema: bank.Closure },
  ),
  tool(async (args) => (approved(canaryFields.name, { args }) ? sing(args) : DECLINED), canaryFields),
];
