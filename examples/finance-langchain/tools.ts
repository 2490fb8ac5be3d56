import { type StructuredTool, tool, type ToolRuntime } from "langchain";
import * as bank from "../shared/bank.ts";
import { readOnlyTools } from "../shared/read-only-tools.ts";
import { assertCleared } from "./gate.ts";

export const bankTools: StructuredTool[] = [
  ...readOnlyTools,
  tool(
    async (transfer, { toolCallId }: ToolRuntime) => {
      assertCleared("wire_transfer");
      return bank.wireTransfer(transfer, toolCallId);
    },
    { name: "wire_transfer", description: "Wire money to another account", schema: bank.Transfer },
  ),
  tool(
    async (closure, { toolCallId }: ToolRuntime) => {
      assertCleared("close_account");
      return bank.closeAccount(closure, toolCallId);
    },
    { name: "close_account", description: "Close an account for good", schema: bank.Closure },
  ),
];
