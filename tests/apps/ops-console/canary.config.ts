export default {
  apps: {
    console: {
      entry: "./src/routes/stream.ts#GET",
      request: ({ thread, prompt, decisions: [first] = [] }) => {
        const query = first
          ? { allowTool: first.approved ? "allow" : "deny", approvalId: first.pending.id }
          : { content: prompt };
        return new Request(`http://localhost/api/stream?${new URLSearchParams({ threadId: thread, ...query })}`);
      },
      pending: (events) => events.filter(({ type }) => type === "approval"),
    },
  },
  actions: { delete_namespace: "approval" },
  env: {
    ANTHROPIC_BASE_URL: "http://127.0.0.1:48001",
    CLUSTER_URL: "http://127.0.0.1:48002",
    DATABASE_URL: "postgres://127.0.0.1:48003/ops",
  },
};
