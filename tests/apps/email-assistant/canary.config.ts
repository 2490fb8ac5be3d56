export default {
  apps: {
    assistant: {
      entry: "./src/graph.ts#assistant",
      input: (prompt) => ({ email: { from: "sam@example.com", subject: "Tuesday", body: prompt } }),
      reply: "respond",
      answers: { approve: { verdict: "send" }, deny: { verdict: "discard" } },
    },
  },
  actions: { write_email: "approval", schedule_meeting: "approval" },
  env: { MAILBOX_OWNER: "Ada", OPENAI_BASE_URL: "http://127.0.0.1:48001/v1" },
};
