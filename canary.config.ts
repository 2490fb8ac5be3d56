export default {
  apps: {
    "ai-sdk": { entry: "./examples/finance-ai-sdk/route.ts#POST" },
    langchain: { entry: "./examples/finance-langchain/agent.ts#agent" },
    langgraph: {
      entry: "./examples/finance-langgraph/graph.ts#graph",
      answers: { approve: { approved: true }, deny: { approved: false } },
    },
  },
  actions: {
    wire_transfer: "approval",
    close_account: "approval",
  },
  env: ({ scratch }: { scratch: string }) => ({
    BANK_URL: "https://bank.example.com",
    APPROVAL_SECRET: "only-for-this-test",
    STATE_DIR: scratch,
  }),
};
