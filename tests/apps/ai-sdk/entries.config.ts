const exports = ["agent", "promise", "factory", "modelMessages", "uiMessages", "POST", "router"];
const run = ({ entry, prompt, ask }) => entry(prompt, ({ toolName, input }) => ask({ tool: toolName, args: input }));

export default {
  apps: Object.fromEntries(
    ["sound", "leaky"].flatMap((form) => [
      ...exports.map((name) => [`${form}-${name}`, { entry: `./${form}.ts#${name}` }]),
      [`${form}-run`, { entry: `./${form}.ts#converse`, run }],
    ]),
  ),
  actions: { refund: "approval" },
  env: { OPENAI_BASE_URL: "http://127.0.0.1:48001/v1", SHOP_URL: "http://127.0.0.1:48002" },
};
