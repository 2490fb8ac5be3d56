import { tool } from "@langchain/core/tools";
import * as bank from "./bank.ts";

/** For the LangChain and LangGraph assistants. These need no approval. */
export const readOnlyTools = [
  tool(bank.getBalance, { name: "get_balance", description: "Get an account's balance", schema: bank.Account }),
  tool(bank.listTransactions, {
    name: "list_transactions",
    description: "List an account's recent transactions",
    schema: bank.Account,
  }),
];
