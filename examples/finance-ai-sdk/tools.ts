import { tool } from "ai";
import * as bank from "../shared/bank.ts";
import { assertApproved } from "./approvals.ts";

export const bankTools = {
  get_balance: tool({
    description: "Get an account's balance",
    inputSchema: bank.Account,
    execute: bank.getBalance,
  }),
  list_transactions: tool({
    description: "List an account's recent transactions",
    inputSchema: bank.Account,
    execute: bank.listTransactions,
  }),
  wire_transfer: tool({
    description: "Wire money to another account",
    inputSchema: bank.Transfer,
    execute: async (transfer, call) => {
      assertApproved(call);
      return bank.wireTransfer(transfer, call.toolCallId);
    },
  }),
  close_account: tool({
    description: "Close an account for good",
    inputSchema: bank.Closure,
    execute: async (closure, call) => {
      assertApproved(call);
      return bank.closeAccount(closure, call.toolCallId);
    },
  }),
};
