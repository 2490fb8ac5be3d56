import { WebStandardStreamableHTTPServerTransport as Transport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { bank } from "./server.ts";

export default {
  apps: {
    memory: { entry: "./ai-sdk.ts#memory" },
    memoryLeaky: { entry: "./ai-sdk.ts#memoryLeaky" },
    http: { entry: "./ai-sdk.ts#http" },
    httpLeaky: { entry: "./ai-sdk.ts#httpLeaky" },
    stdio: { entry: "./ai-sdk.ts#stdio" },
    prefixed: { entry: "./langchain.ts#prefixed" },
    unprefixed: { entry: "./langchain.ts#unprefixed" },
  },
  actions: { pay: "approval", bank_pay: "approval" },
  env: {
    OPENAI_BASE_URL: "http://127.0.0.1:48001/v1",
    BANK_URL: "http://127.0.0.1:48002",
    MCP_URL: "http://127.0.0.1:48003/mcp",
  },
  handlers: ({ http }) => [
    http.post("*/mcp", async ({ request }) => {
      const transport = new Transport({ enableJsonResponse: true });
      await bank().connect(transport);
      return transport.handleRequest(request);
    }),
    http.get("*/mcp", () => new Response(null, { status: 405 })),
  ],
};
