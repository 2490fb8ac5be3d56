export default {
  apps: {
    chat: {
      entry: "./app/(chat)/api/chat/route.ts#POST",
      request: ({ thread, prompt, messages }) => ({
        id: thread,
        selectedChatModel: "openai/gpt-5",
        ...(prompt ? { message: messages.at(-1) } : { messages }),
      }),
    },
  },
  actions: {
    deleteInvoice: "approval",
    issueCredit: { expect: "approval", exempt: ({ amount }) => amount < 50 },
  },
  env: { AI_GATEWAY_URL: "http://127.0.0.1:48001/v3/ai", BILLING_URL: "http://127.0.0.1:48002" },
  modules: {
    "@/app/(auth)/auth": { auth: () => ({ user: { id: "u1", name: "Ada" } }) },
    "@/lib/db/chats": "./canary/chats.ts",
    "@/lib/db/invoices": { listInvoices: () => [] },
  },
};
