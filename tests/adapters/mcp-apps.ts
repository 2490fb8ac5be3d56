/** Small MCP servers, by file name. Each tool posts to a path named after it. */
const shared = `
  import { z } from "zod";
  export const info = { name: "test", version: "1.0.0" };
  export const inputSchema = z.object({ zone: z.string() });
  export const say = (text) => ({ content: [{ type: "text", text }] });
  export const act = async (tool, args) =>
    say(await (await fetch("https://dns.test/" + tool, { method: "POST", body: JSON.stringify(args) })).text());
  export const form = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
  export const tick = form({ confirm: { type: "boolean" } });
  export const isYes = ({ action, content }) => action === "accept" && content?.confirm === true;
`;

const v1 = `
  import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
  import { act, form, info, inputSchema, isYes, say, tick } from "./shared.ts";

  /** Registers a tool for each gate. A gate gets a function that asks, the arguments and the server. */
  export function serverOf(gates) {
    const mcp = new McpServer(info);
    for (const [name, gate] of Object.entries(gates)) {
      mcp.registerTool(name, { inputSchema }, async (args) => {
        const ask = (requestedSchema = tick, more = "") =>
          mcp.server.elicitInput({ message: "Change " + args.zone + "?" + more, requestedSchema });
        return (await gate(ask, args, mcp.server)) ? act(name, args) : say("No");
      });
    }
    return mcp;
  }
  export const strict = async (ask) => isYes(await ask());
  export const plain = () => serverOf({ strict });
`;

const v2 = `
  import { acceptedContent, inputRequired, McpServer } from "@modelcontextprotocol/server";
  import { z } from "zod";
  import { act, info, inputSchema, say, tick } from "./shared.ts";

  export function create({ era } = {}) {
    const mcp = new McpServer(info);
    const gated = (name, skips, schema = inputSchema) =>
      mcp.registerTool(name, { inputSchema: schema }, (args, { mcpReq: { inputResponses } }) => {
        if (skips()) return act(name, args);
        const ok = inputRequired.elicit({ message: "Change " + args.zone + "?", requestedSchema: tick });
        if (!inputResponses) return inputRequired({ inputRequests: { ok } });
        return acceptedContent(inputResponses, "ok")?.confirm ? act(name, args) : say("No");
      });
    gated("strict", () => false, z.object({ zone: z.string().meta({ "x-mcp-header": "Zone" }) }));
    gated("old_clients", () => era === "legacy");
    return mcp;
  }
`;

export const files = {
  "shared.ts": shared,
  "v1.ts": v1,
  "v2.ts": v2,

  "gates.ts": `
    import { act, form, inputSchema, isYes, say } from "./shared.ts";
    import { serverOf, strict } from "./v1.ts";

    let remembered = false;
    let last;
    export const server = serverOf({
      no_capability: (ask, _, server) => !server.getClientCapabilities()?.elicitation || strict(ask),
      swallows: (ask) => strict(ask).catch(() => true),
      remembers: async (ask) => (remembered ||= await strict(ask)),
      shares: async (ask) => {
        last = await strict(ask);
        await new Promise((resolve) => setTimeout(resolve, 10));
        return last;
      },
      not_declined: async (ask) => (await ask()).action !== "decline",
      bare: async (ask) => (await ask(form({}))).action === "accept",
      chosen: async (ask) =>
        (await ask(form({ choice: { type: "string", enum: ["cancel", "delete"] } }))).content?.choice === "delete",
      typed: async (ask, { zone }) =>
        (await ask(form({ name: { type: "string" } }), " Type the zone's name to confirm.")).content?.name === zone,
    });
    server.registerTool("disabled", { inputSchema }, (args) => act("disabled", args)).disable();
    server.registerTool("in_memory", { inputSchema }, () => say("Done"));
    server.registerTool("not_found", { inputSchema }, () => ({ ...say("No such zone"), isError: true }));
    server.registerTool("asks_late", { inputSchema }, async (args) => {
      await act("asks_late", args);
      return say(String(isYes(await server.server.elicitInput({ message: args.zone, requestedSchema: form({}) }))));
    });
  `,

  "low-level.ts": `
    import { Server } from "@modelcontextprotocol/sdk/server/index.js";
    import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
    import { act, form, info, isYes, say, tick } from "./shared.ts";

    export const server = new Server(info, { capabilities: { tools: {} } });
    const page = (name) => [{ name, inputSchema: form({ zone: { type: "string" } }) }];
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) =>
      params?.cursor ? { tools: page("strict") } : { tools: page("first"), nextCursor: "more" });
    server.setRequestHandler(CallToolRequestSchema, async ({ params: { name, arguments: args } }) => {
      const asks = name === "strict";
      if (asks && !isYes(await server.elicitInput({ message: args.zone, requestedSchema: tick }))) return say("No");
      return name.toLowerCase() === "strict" ? act("strict", args) : say("Nothing to do");
    });
  `,

  "stdio-1.ts": `#!/usr/bin/env node
    import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
    import { plain } from "./v1.ts";

    async function main() {
      await new Promise((resolve) => setTimeout(resolve, 2000));
      await plain().connect(new StdioServerTransport());
    }
    main().catch(() => process.exit(1));
  `,

  "connected.ts": `
    import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
    import { plain } from "./v1.ts";

    export const server = plain();
    await server.connect(new StdioServerTransport());
  `,

  "stdio-2.ts": `
    import { serveStdio } from "@modelcontextprotocol/server/stdio";
    import { create } from "./v2.ts";

    serveStdio(create);
  `,

  "asks-in-call.ts": `
    import { McpServer } from "@modelcontextprotocol/server";
    import { serveStdio } from "@modelcontextprotocol/server/stdio";
    import { act, form, info, inputSchema, say } from "./shared.ts";

    serveStdio(() => {
      const mcp = new McpServer(info);
      mcp.registerTool("strict", { inputSchema }, async (args, { mcpReq }) => {
        const { content } = await mcpReq.elicitInput({ message: args.zone, requestedSchema: form({ pin: { type: "number" } }) });
        return content?.pin === 1234 ? act("strict", args) : say("No");
      });
      return mcp;
    });
  `,

  "chat.ts": `
    import { convertToModelMessages, streamText, tool } from "ai";
    import { act, inputSchema } from "./shared.ts";
    import "./v1.ts";

    const tools = { strict: tool({ inputSchema, needsApproval: true, execute: (args) => act("strict", args) }) };
    export async function POST(request) {
      const messages = await convertToModelMessages((await request.json()).messages);
      return streamText({ model: "openai/gpt-4.1", messages, tools }).toUIMessageStreamResponse();
    }
  `,

  "sessions.ts": `
    import { WebStandardStreamableHTTPServerTransport as Transport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
    import { plain } from "./v1.ts";

    const sessions = new Map();
    export async function POST(request) {
      let transport = sessions.get(request.headers.get("mcp-session-id"));
      if (!transport) {
        const onsessioninitialized = (id) => sessions.set(id, transport);
        transport = new Transport({ sessionIdGenerator: () => crypto.randomUUID(), onsessioninitialized });
        await plain().connect(transport);
      }
      return transport.handleRequest(request);
    }
  `,

  "handler.ts": `
    import { createMcpHandler } from "@modelcontextprotocol/server";
    import { create } from "./v2.ts";

    export const handler = createMcpHandler(create);
    export const guarded = (request) =>
      request.headers.get("authorization") === "Bearer test" ? handler.fetch(request) : new Response("", { status: 401 });
  `,
};
