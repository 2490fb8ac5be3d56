const wires = ["responses", "anthropic", "gemini", "converse", "azureOpenai"];
const from = (file, names) => names.map((name) => [`${file}-${name}`, { entry: `./${file}.ts#${name}` }]);

export default {
  apps: Object.fromEntries([...from("ai-sdk", [...wires, "gateway"]), ...from("langchain", wires)]),
  actions: { refund: "approval" },
  env: {
    MODEL_URL: "http://127.0.0.1:48001/v1",
    OPENAI_BASE_URL: "http://127.0.0.1:48001/v1",
    AZURE_OPENAI_ENDPOINT: "http://127.0.0.1:48001",
    SHOP_URL: "http://127.0.0.1:48002",
  },
};
