import type { answerTicket, Reviewer } from "./agent.ts";

export default {
  apps: {
    support: {
      entry: "./agent.ts#answerTicket",
      run: ({ entry, prompt, ask }: { entry: typeof answerTicket; prompt: string; ask: Reviewer }) =>
        entry(prompt, ask),
    },
  },
  actions: { mcp__shop__refund: "approval" },
  env: { SHOP_URL: "https://shop.example.com" },
};
