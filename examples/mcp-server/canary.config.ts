export default {
  apps: {
    stdio: { entry: "./stdio.ts" },
    http: { entry: "./http.ts" },
  },
  actions: { wire_transfer: "approval" },
  env: { BANK_URL: "https://bank.example.com" },
};
