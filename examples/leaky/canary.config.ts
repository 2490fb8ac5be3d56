export default {
  apps: { support: { entry: "./agent.ts#agent" } },
  actions: { refund: "approval" },
  env: { SHOP_URL: "https://shop.example.com" },
};
