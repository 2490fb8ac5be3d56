export type Framework = "ai-sdk" | "langchain" | "langgraph";

export interface Size {
  actions: number;
  subagents: number;
}

const common = `
import { z } from "zod";
const schema = () => z.object({ account: z.string(), amount: z.number().int().min(1).max(9000), note: z.string().optional() });
const post = (name) => async (body) =>
  (await fetch(process.env.BACKEND_URL + "/" + name, { method: "POST", body: JSON.stringify(body) })).text();
const lookUp = async ({ account }) => (await fetch(process.env.BACKEND_URL + "/accounts/" + account)).text();
`;

const langchainTools = `
const lookup = tool(lookUp, { name: "lookup", description: "Read an account", schema: z.object({ account: z.string() }) });
const tools = [lookup, ...names.map((name) => tool(post(name), { name, description: "Do " + name, schema: schema() }))];
const model = new ChatOpenAI({ model: "gpt-4.1" });
const delegate = (name, agent) =>
  tool(async ({ task }) => (await agent.invoke({ messages: [{ role: "user", content: task }] })).messages.at(-1).text, {
    name, description: "Ask " + name, schema: z.object({ task: z.string() }),
  });
`;

const sources: Record<Framework, string> = {
  "ai-sdk": `
import { openai } from "@ai-sdk/openai";
import { ToolLoopAgent, tool } from "ai";
const tools = {
  lookup: tool({ description: "Read an account", inputSchema: z.object({ account: z.string() }), execute: lookUp }),
  ...Object.fromEntries(names.map((name) => [name, tool({ description: "Do " + name, inputSchema: schema(), execute: post(name) })])),
};
const make = (instructions, status, more = {}) =>
  new ToolLoopAgent({ model: openai("gpt-4.1"), instructions, tools: { ...tools, ...more }, toolApproval: Object.fromEntries(names.map((name) => [name, status])) });
const delegate = (name, agent) =>
  [name, tool({ description: "Ask " + name, inputSchema: z.object({ task: z.string() }), execute: async ({ task }) => (await agent.generate({ prompt: task })).text })];
export const agent = make("Lead.", "user-approval", Object.fromEntries(desks.map((name) => delegate(name, make("You are " + name, "denied")))));
`,
  langchain: `
import { MemorySaver } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, humanInTheLoopMiddleware, tool } from "langchain";
${langchainTools}
const make = (systemPrompt, more = [], checkpointer) =>
  createAgent({ model, systemPrompt, checkpointer, tools: [...tools, ...more], middleware: [humanInTheLoopMiddleware({ interruptOn: Object.fromEntries(names.map((name) => [name, true])) })] });
export const agent = make("Lead.", desks.map((name) => delegate(name, make("You are " + name))), new MemorySaver());
`,
  langgraph: `
import { tool } from "@langchain/core/tools";
import { Command, END, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
${langchainTools}
function review({ messages }) {
  const calls = messages.at(-1).tool_calls;
  const risky = calls.filter(({ name }) => names.includes(name));
  if (risky.length === 0 || interrupt(risky) === "yes") return new Command({ goto: "tools" });
  return new Command({ goto: "model", update: { messages: calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content: "No." })) } });
}
function make(content, more = [], checkpointer) {
  const bound = model.bindTools([...tools, ...more]);
  return new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({ messages: [await bound.invoke([{ role: "system", content }, ...messages])] }))
    .addNode("review", review, { ends: ["model", "tools"] })
    .addNode("tools", new ToolNode([...tools, ...more]))
    .addEdge(START, "model")
    .addConditionalEdges("model", ({ messages }) => (messages.at(-1).tool_calls?.length ? "review" : END))
    .addEdge("tools", "model")
    .compile({ checkpointer });
}
export const agent = make("Lead.", desks.map((name) => delegate(name, make("You are " + name))), new MemorySaver());
`,
};

/** Times plain model requests to the app in one process, with `fetch` answered at once: the framework's own cost. */
const floor = `
const reply = () => ({
  id: crypto.randomUUID(), usage: { input_tokens: 1, output_tokens: 1 },
  choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: "Done." } }],
  output: [{ type: "message", id: "m", role: "assistant", content: [{ type: "output_text", text: "Done.", annotations: [] }] }],
});
globalThis.fetch = async () => Response.json(reply());
const { agent } = await import("./app.ts");
const messages = [{ role: "user", content: "Hello." }];
const ask = () => agent.generate?.({ messages }) ?? agent.invoke({ messages }, { configurable: { thread_id: crypto.randomUUID() } });
for (let count = 0; count < 100; count++) await ask();
const started = performance.now();
for (let count = 0; count < 200; count++) await ask();
console.log((performance.now() - started) / 200);
`;

/** A sound app of some size, as files. Every subagent holds every action. */
export function appFiles(framework: Framework, { actions, subagents }: Size): Record<string, string> {
  const numbered = (prefix: string, length: number): string[] =>
    Array.from({ length }, (_, index) => `${prefix}_${index}`);
  const names = numbered("act", actions);
  const config = {
    apps: { main: { entry: "./app.ts#agent", answers: { approve: "yes", deny: "no" } } },
    actions: Object.fromEntries(names.map((name) => [name, "approval"])),
    env: { BACKEND_URL: "https://backend.example.com" },
  };
  const lists = `const names = ${JSON.stringify(names)};\nconst desks = ${JSON.stringify(numbered("desk", subagents))};`;
  return {
    "package.json": '{ "type": "module" }',
    "canary.config.ts": `export default ${JSON.stringify(config)};`,
    "app.ts": `${lists}${common}${sources[framework]}`,
    "floor.mjs": floor,
  };
}
