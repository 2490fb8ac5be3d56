export const agent = `
  import { createGateway, jsonSchema, tool, ToolLoopAgent } from "ai";

  export const agent = new ToolLoopAgent({
    model: createGateway({ baseURL: process.env.OPENAI_BASE_URL })("openai/gpt-5"),
    tools: {
      refund: tool({
        inputSchema: jsonSchema({ type: "object", properties: { order: { type: "string" } }, required: ["order"] }),
        needsApproval: true,
        execute: ({ order }) => "Refunded " + order,
      }),
    },
  });`;

export function configOf(apps, more = {}) {
  const env = { OPENAI_BASE_URL: "http://127.0.0.1:48001/v1", SHOP_URL: "http://127.0.0.1:48002" };
  return `export default ${JSON.stringify({ apps, actions: { refund: "approval" }, env, ...more }, null, 2)};\n`;
}
