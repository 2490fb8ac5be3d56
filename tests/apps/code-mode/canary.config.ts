export default {
  apps: {
    onTool: { entry: "./agents.ts#onTool" },
    onAgent: { entry: "./agents.ts#onAgent" },
    codeOnly: { entry: "./agents.ts#codeOnly" },
  },
  actions: { refund: "approval" },
  env: { AI_GATEWAY_URL: "http://127.0.0.1:48001/v4/ai", SHOP_URL: "http://127.0.0.1:48002" },
};
