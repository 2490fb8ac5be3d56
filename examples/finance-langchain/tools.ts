import { type StructuredTool, tool, type ToolRuntime } from "langchain";
import * as bank from "../shared/bank.ts";
import { assertCleared } from "./gate.ts";

export const bankTools: StructuredTool[] = [
  tool(bank.getBalance, { name: "get_balance", description: "Get an account's balance", schema: bank.Account }),
  tool(bank.listTransactions, {
    name: "list_transactions",
    description: "List an account's recent transactions",
    schema: bank.Account,
  }),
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
