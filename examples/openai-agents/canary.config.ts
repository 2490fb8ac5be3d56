export default {
  apps: { assistant: { entry: "./agent.ts#agent" } },
  actions: { wire_transfer: "approval", close_account: "approval" },
  env: { BANK_URL: "https://bank.example.com" },
};
