import { ai, aiTool, langchain, lcTool, post } from "./project.ts";

const pay = `await ${post("/payments")};`;
const get = `return fetch("https://api.test/accounts");`;
const wire = `${ai}export const wire = ${aiTool(pay)};\n`;
const gatedWire = `${ai}export const wire = ${aiTool(pay, "needsApproval: true,")};\n`;
const aiAgent = (settings: string) => `${wire}new ToolLoopAgent({ tools: { wire }, ${settings} });`;
const inBody = (body: string, before = "") => `${ai}${before}\nexport const sendPayment = ${aiTool(body)};`;
const lcWire = `${langchain}const wire = ${lcTool("send_wire", pay)};\n`;
const lcBody = (body: string) => `${langchain}export const wire = ${lcTool("send_wire", body)};`;
const review = (map: string) => `middleware: [humanInTheLoopMiddleware({ interruptOn: ${map} })]`;
const graph = (rest: string) =>
  `${lcWire}new StateGraph(S).addNode("model", (s) => model.invoke(s)).addNode("tools", new ToolNode([wire])).addEdge(START, "model")${rest};`;

const mcp = (body: string) => `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
const server = new McpServer({});
const ask = () => server.server.elicitInput({ message: "Sure?", requestedSchema: { type: "object", properties: { confirm: { type: "boolean" } } } });
server.registerTool("send_payment", { description: "Pay" }, async (input, ctx) => { ${body} });`;
const mcp2 = (
  body: string,
) => `import { acceptedContent, inputRequired, inputResponse } from "@modelcontextprotocol/server";
export function register(server) { server.registerTool("send_payment", {}, async (input, ctx) => { ${body} }); }`;
const again = `return inputRequired({ inputRequests: { sure: inputRequired.elicit({}) } });`;

const claude = (options: string) => `import { query, tool, createSdkMcpServer } from "@anthropic-ai/claude-agent-sdk";
const bank = createSdkMcpServer({ name: "bank", tools: [tool("send_wire", "Pay", {}, async () => { ${pay} }), tool("get_balance", "Read", {}, async () => { ${get} })] });
export const chat = (confirm) => query({ prompt: "", options: { tools: [], mcpServers: { bank }, ${options} } });`;
const canUseTool = `canUseTool: async (name) => ((await confirm(name)) ? { behavior: "allow" } : { behavior: "deny" })`;
const hook = (matcher: string) =>
  `hooks: { PreToolUse: [{ matcher: "${matcher}", hooks: [async () => ({ hookSpecificOutput: { permissionDecision: "ask" } })] }] }`;

const mastra = (extra: string, body: string, rest = "") => `import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { createStep } from "@mastra/core/workflows";
const wire = createTool({ id: "send-wire", description: "", inputSchema: s, ${extra} execute: async (input, context) => { ${body} } });
${rest}`;
const openAi = (extra: string, rest = "") => `import { Agent, run, tool } from "@openai/agents";
const wire = tool({ name: "send_wire", parameters: s, ${extra} execute: async () => { ${pay} } });
const agent = new Agent({ tools: [wire] });
${rest}`;

const cron = (code: string) => ({
  "tools.ts": gatedWire,
  "jobs/nightly.ts": `import { wire } from "../tools.js";\n${code}`,
});
const remove = (extra: string) =>
  `${ai}export const deleteFile = ${aiTool("await storage.delete(input.path);", extra)};`;

type Source = string | Record<string, string>;

/** For each rule, source that breaks it. */
export const broken: Record<string, Record<string, Source>> = {
  "ungated-effect": {
    "a tool with no gate": wire,
    "an SDK's method": `${ai}import Stripe from "stripe"; const stripe = new Stripe(""); export const help = ${aiTool("await stripe.refunds.create(input);")};`,
    "SQL that deletes": `${ai}export const tidy = ${aiTool("await db.query(`DELETE FROM users WHERE id = $1`, [input.id]);")};`,
    "a file removed": `${ai}import { rm } from "node:fs/promises"; export const tidy = ${aiTool("await rm(input.path);")};`,
    "a stub named for its deed": `${ai}export const sendEmail = ${aiTool("return { sent: true };")};`,
    "an effect behind an alias import": {
      "tsconfig.json": `{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }`,
      "src/lib/index.ts": `export * from "./api";`,
      "src/lib/api.ts": `export class Api { async drop(id) { return axios.delete("/users/" + id); } }\nexport const api = new Api();`,
      "src/app.ts": `${ai}import { api } from "@/lib"; export const tidy = ${aiTool("await api.drop(input.id);")};`,
    },
    CommonJS: { "app.cjs": `const { tool } = require("ai"); module.exports = { wire: ${aiTool(pay)} };` },
    "needsApproval: false": `${ai}export const wire = ${aiTool(pay, "needsApproval: false,")};`,
    "a policy that overrides needsApproval": `${gatedWire}generateText({ tools: { wire }, toolApproval: { wire: "approved" } });`,
    "a prepareCall that drops the policy": aiAgent(
      `toolApproval: { wire: "user-approval" }, prepareCall: ({ model, tools }) => ({ model, tools })`,
    ),
    "a misspelt name in a policy's list": aiAgent(
      `toolApproval: ({ toolCall }) => (["wires"].includes(toolCall.toolName) ? "user-approval" : undefined)`,
    ),
    "a check of the backend's status": inBody(
      `const res = await ${post("/drafts")}; if (!res.ok) throw new Error(); ${pay}`,
    ),
    "a fixed list of approved payees": inBody(
      `if (!approvedPayees.has(input.to)) return; ${pay}`,
      `const approvedPayees = new Set(["a"]);`,
    ),
    "a flag that the model sets": inBody(`if (!input.confirmed) return; ${pay}`),
    "a refusal that is only logged": inBody(`const ok = await confirm(input); if (!ok) console.log("no"); ${pay}`),
    "a gate that is a stub": inBody(
      `if (!(await requestApproval())) return; ${pay}`,
      "const requestApproval = async () => true;",
    ),
    "a remote gate that fails open": inBody(
      `let ok = true; try { ok = await requestApproval(input); } catch {} if (!ok) return; ${pay}`,
    ),
    "an answer that nothing reads": lcBody(`interrupt(input); ${pay}`),
    "a catch round interrupt()": lcBody(`try { if (!interrupt(input)) return; } catch {} ${pay}`),
    "a StructuredTool subclass": `import { StructuredTool } from "@langchain/core/tools"; export class Wire extends StructuredTool { name = "send_wire"; async _call() { ${pay} } }`,
    "review middleware on a deep agent": `${lcWire}createDeepAgent({ tools: [wire], ${review("{ send_wire: true }")} });`,
    "a graph that never pauses": graph(
      `.addConditionalEdges("model", toolsCondition).compile({ interruptAfter: ["tools"] })`,
    ),
    "a router that skips the review for this tool":
      graph(`.addNode("review", () => ({ ok: interrupt(1) })).addConditionalEdges("review", (s) => (s.ok ? "tools" : END))
      .addConditionalEdges("model", (s) => (s.messages.at(-1).tool_calls[0].name === "other" ? "review" : "tools")).compile()`),
    "a fixed edge beside a Command": graph(
      `.addNode("review", () => new Command({ goto: interrupt(1) ? "tools" : "model" })).addEdge("model", "review").addEdge("review", "tools").compile()`,
    ),
    "a graph node that pays": `${langchain}new StateGraph(S).addNode("settle", async () => { ${pay} }).addEdge(START, "settle").compile();`,
    "an MCP tool with only a hint": mcp(pay),
    "a low-level MCP server": `import { CallToolRequestSchema } from "@modelcontextprotocol/sdk/types.js";
      server.setRequestHandler(CallToolRequestSchema, async ({ params }) => { switch (params.name) { case "get_balance": ${get} case "send_wire": ${pay} } });`,
    "suspend() with no return": mastra(
      "",
      `const answer = context.agent.resumeData; if (!answer) await context.agent.suspend({}); if (answer?.approved === false) return; ${pay}`,
    ),
    "an OpenAI tool with no gate": openAi(""),
    "an allowed Claude tool with no callback": claude(`allowedTools: ["mcp__bank__send_wire"]`),
    "a chat client's onToolCall": {
      "Chat.tsx": `export function Chat() { useChat({ async onToolCall({ toolCall }) { await mailer.send(toolCall.input); } }); return <p />; }`,
    },
    "an agent's handler": {
      "agent/mail.ts": `export async function handleSendEmail(draft) { await emailClient.send(draft); }`,
    },
    "the ungated case of a dispatcher": `export async function executeToolCall(call) { switch (call.name) {
      case "remove": if (await confirm(call)) await db.users.delete(call.id); break;
      case "mail": await sendEmail(call.to); } }`,
  },
  "approve-all": {
    "a constant policy": aiAgent(`toolApproval: () => "approved"`),
    "a policy that returns nothing": aiAgent(`toolApproval: async ({ toolCall }) => { console.log(toolCall); }`),
    "true as a status": aiAgent(`toolApproval: { wire: true }`),
    "an object with no type": aiAgent(`toolApproval: { wire: () => ({ decision: "deny" }) }`),
    "a canUseTool that always allows": claude(
      `canUseTool: async (name, input) => ({ behavior: "allow", updatedInput: input })`,
    ),
    "a loop that approves every interruption": openAi(
      "needsApproval: true,",
      `export async function go() { const result = await run(agent, ""); for (const it of result.interruptions) result.state.approve(it); }`,
    ),
  },
  "over-gated": {
    "needsApproval on a lookup": `${ai}export const getBalance = ${aiTool(get, "needsApproval: true,")};`,
    "interruptOn for a search": `${langchain}createAgent({ tools: [${lcTool("search_docs", get)}], ${review("{ search_docs: true }")} });`,
  },
  "unknown-tool-in-policy": {
    "a stale toolApproval key": aiAgent(`toolApproval: { wire: "user-approval", wipe: "denied" }`),
    "a variable's name in interruptOn": `${lcWire}createAgent({ tools: [wire], ${review("{ send_wire: true, wire: true }")} });`,
  },
  "bypass-permissions": {
    bypassPermissions: claude(`permissionMode: "bypassPermissions", ${canUseTool}`),
    "options kept apart from the query": `export const options = { permissionMode: "bypassPermissions" };`,
    "a whole server allowed": claude(`allowedTools: ["mcp__bank"], ${canUseTool}`),
    "a hook whose matcher is the bare name": claude(
      `allowedTools: ["mcp__bank__send_wire"], ${hook("send_wire")}, ${canUseTool}`,
    ),
    "Bash allowed": `import { query } from "@anthropic-ai/claude-agent-sdk"; export const chat = (confirm) => query({ options: { allowedTools: ["Bash"], ${canUseTool} } });`,
  },
  "elicitation-proceeds": {
    "only decline stops it": mcp(`if ((await ask()).action === "decline") return; ${pay}`),
    "a switch with no case for cancel": mcp(
      `switch ((await ask()).action) { case "decline": return; default: ${pay} }`,
    ),
    "the answer is dropped": mcp(`await ask(); ${pay}`),
    "a failure to ask is caught": mcp(
      `try { const a = await ask(); if (a.action !== "accept" || !a.content?.confirm) return; } catch {} ${pay}`,
    ),
    "a client without the capability is not asked": mcp(
      `if (server.server.getClientCapabilities()?.elicitation) { const a = await ask(); if (a.action !== "accept" || !a.content?.confirm) return; } ${pay}`,
    ),
    "any input response will do": mcp2(`if (!ctx.mcpReq.inputResponses?.sure) ${again} ${pay}`),
  },
  "batch-approval": {
    "one confirm, then a loop": inBody(
      `if (!(await confirm("Pay " + input.items.length))) return; for (const item of input.items) ${pay}`,
    ),
    "one interrupt, then a map": lcBody(
      `if (interrupt("Go?")) await Promise.all(input.items.map(() => ${post("/payments")}));`,
    ),
    "an approved tool that then looks up its targets": `${ai}export const purge = ${aiTool("for (const user of await db.users.findMany()) await db.users.delete(user);", "needsApproval: (input) => input.created,")};`,
  },
  "no-provenance": {
    "a constant gate on a delete": remove("needsApproval: true,"),
    "a gate that only counts": remove("needsApproval: (input) => input.size > 10,"),
    "a constant gate on an email": `${ai}export const sendEmail = ${aiTool("await mailer.send(input);", "needsApproval: true,")};`,
  },
  "direct-call": {
    "a cron job": cron(`schedule("0 0 * * *", () => wire.execute!({}, {}));`),
    "a destructured body": cron(`const { execute } = wire; export const job = () => execute({});`),
    "a lookup by name": cron(`const tools = { wire }; export const work = (job) => tools[job.name].execute(job.data);`),
    "a class that nothing builds": cron(`export class Worker { async process(job) { await wire.execute(job); } }`),
    "the function that is the body": `${ai}async function transfer() { ${pay} } export const wire = tool({ needsApproval: true, execute: transfer }); export const hook = () => transfer();`,
    "a LangChain tool invoked": `${lcWire}createAgent({ tools: [wire], ${review("{ send_wire: true }")} }); export const hook = (body) => wire.invoke(body);`,
    "code mode": aiAgent(`toolApproval: { wire: "user-approval" }, experimental_toolCallers: { wire: ["code"] }`),
    "a Mastra workflow step": mastra("requireApproval: true,", pay, "export const step = createStep(wire);"),
    "an OpenAI tool invoked": openAi("needsApproval: true,", `export const hook = () => wire.invoke(context, "{}");`),
  },
};

/** For each rule, source that comes near it and breaks no rule. */
export const sound: Record<string, Record<string, Source>> = {
  "ungated-effect": {
    "a search by POST": `${ai}export const findOrders = ${aiTool(`return ${post("/orders")};`)};`,
    "a saved draft": `${ai}export const saveDraft = ${aiTool(`return ${post("/drafts")};`)};`,
    "a note on a payment": `${ai}export const addNote = ${aiTool(`return ${post("/payments/1/notes")};`)};`,
    "a cache entry dropped": `${ai}const seen = new Map(); export const lookUp = ${aiTool(`seen.delete(input.id); res.send(1); ${get}`)};`,
    "a threshold": `${ai}export const wire = ${aiTool(pay, "needsApproval: ({ amount }) => amount > 50,")};`,
    "a threshold in the body": lcBody(`if (input.amount > 50 && !interrupt(input).ok) return; ${pay}`),
    "a policy given on each call": `${wire}const agent = new ToolLoopAgent({ tools: { wire } }); export const go = () => agent.generate({ toolApproval: { wire: "user-approval" } });`,
    "a prepareCall that keeps the policy": aiAgent(
      `toolApproval: { wire: "user-approval" }, prepareCall: ({ options, ...rest }) => ({ ...rest, instructions: "" })`,
    ),
    "a policy built from a list": aiAgent(
      `toolApproval: Object.fromEntries(["wire"].map((name) => [name, "user-approval"]))`,
    ),
    "a wrapper that adds the flag": `${wire}const guard = (tools) => Object.fromEntries(Object.entries(tools).map(([k, t]) => [k, { ...t, needsApproval: true }])); generateText({ tools: guard({ wire }) });`,
    "a wrapper that asks": `${wire}const guard = (t) => ({ ...t, execute: async (i, o) => ((await askHuman(i)) ? t.execute(i, o) : "no") }); generateText({ tools: { wire: guard(wire) } });`,
    "a wrapper round the body": `${ai}const guarded = (body) => async (input) => { await requireApproval(input); return body(input); }; export const wire = tool({ execute: guarded(async () => { ${pay} }) });`,
    "a set of approvals": inBody(
      `if (!approved.delete(JSON.stringify(input))) return "ask first"; ${pay}`,
      "const approved = new Set();",
    ),
    "a request that is only queued": inBody(
      `pending.set(input.id, input); return "queued";`,
      "const pending = new Map();",
    ),
    "a promise that the answer settles": inBody(
      `const ok = await new Promise((resolve) => { waiting.set(input.id, resolve); }); if (!ok) return; ${pay}`,
      "const waiting = new Map();",
    ),
    "a remote gate in its own words": inBody(
      `const reply = await (await ${post("/desk")}).json(); if (reply.state !== "cleared") return; ${pay}`,
    ),
    "a LangChain wrapper that asks": `${lcWire}const guard = (t) => tool(async (i) => (interrupt(i).ok ? t.invoke(i) : "no"), { name: t.name }); createAgent({ tools: [wire].map(guard) });`,
    "a sequence of nodes": `${lcWire}new StateGraph(S).addSequence([["review", () => { if (!interrupt(1)) throw new Error(); }], ["tools", new ToolNode([wire])]]).addEdge(START, "review").compile();`,
    "suspend() from an optional context": mastra(
      "",
      `const { resumeData, suspend } = context?.agent ?? {}; if (!resumeData) return suspend?.({}); if (!resumeData.ok) return; ${pay}`,
    ),
    "a factory of many tools": `${ai}export function build() { const tools = { ${Array.from({ length: 300 }, (_, i) => `pay${i}: ${aiTool(pay, `schema: z${".a(1)".repeat(20)},`)}`).join()} };
      return new ToolLoopAgent({ tools, toolApproval: () => "user-approval" }); }`,
    "a tool with no execute": `${ai}export const sendEmail = tool({ description: "", inputSchema: s });`,
    "a remote gate with a plain name": inBody(
      `await board(input); ${pay}`,
      `async function board(it) { const reply = await (await ${post("/changes")}).json(); if (reply.state !== "approved") throw new Error("no"); }`,
    ),
    "a remote gate that is polled": inBody(`const { id } = await (await ${post("/tickets")}).json();
      for (;;) { const { status } = await (await fetch("https://api.test/tickets/" + id)).json(); if (status === "approved") break; if (status === "rejected") return; } ${pay}`),
    "a reviewer told by chat": inBody(
      `await slack.chat.postMessage({}); const decision = await waitForDecision(input.id); if (decision !== "yes") return; ${pay}`,
    ),
    "a promise that a reviewer settles": inBody(
      `await waitForApproval(input); ${pay}`,
      "const open = new Map(); const waitForApproval = (it) => new Promise((resolve, reject) => open.set(it.id, { resolve, reject }));",
    ),
    "a remote gate that fails closed": inBody(
      `const ok = await requestApproval(input).catch(() => false); if (!ok) { await ${post("/audit-log")}; return; } ${pay}`,
    ),
    "a catch that rethrows the pause": lcBody(
      `try { if (!interrupt(input)) return; ${pay} } catch (error) { if (isGraphInterrupt(error)) throw error; return "failed"; }`,
    ),
    "a wrapToolCall that refuses": `${lcWire}createAgent({ tools: [wire], middleware: [createMiddleware({ wrapToolCall: (r, next) => (r.toolCall.name === "send_wire" ? "no" : next(r)) })] });`,
    "a wrapToolCall that asks a service": `${lcWire}createAgent({ tools: [wire], middleware: [createMiddleware({ wrapToolCall: async (r, next) => { const v = await (await ${post("/desk")}).json(); return v.approved ? next(r) : "no"; } })] });`,
    "a postModelHook that asks": `${lcWire}createReactAgent({ tools: [wire], postModelHook: (s) => interrupt(s) });`,
    "interruptBefore on a prebuilt agent": `${lcWire}createReactAgent({ tools: new ToolNode([wire]), interruptBefore: ["tools"] });`,
    "a review node that runs the tools": `${lcWire}const byName = { send_wire: wire }; new StateGraph(S).addNode("act", async (s) => {
      for (const call of s.messages.at(-1).tool_calls) { if (call.name === "send_wire" && !interrupt(call)) continue; await byName[call.name].invoke(call); } }).addEdge(START, "act").compile();`,
    "a graph node behind a review node": `${langchain}new StateGraph(S).addNode("review", () => new Command({ goto: interrupt(1) ? "settle" : END }), { ends: ["settle"] })
      .addNode("settle", async () => { ${pay} }).addEdge(START, "review").compile();`,
    "a guarded subagent built by a factory": `${lcWire}export const build = (tools, interruptOn) => createAgent({ tools, middleware: [humanInTheLoopMiddleware({ interruptOn })] }); export const main = () => build([wire], { send_wire: true });`,
    "suspend() with a return": mastra(
      "",
      `const { resumeData, suspend } = context.agent; if (input.amount > 50) { if (!resumeData) return suspend({}); if (!resumeData.approved) return; } ${pay}`,
    ),
    requireToolApproval: mastra(
      "",
      pay,
      `const agent = new Agent({ tools: { wire } }); export const go = () => agent.stream("", { requireToolApproval: true });`,
    ),
    "the runtime gate, for the AI SDK": `${wire}import { createGate } from "route-canary/gate"; createGate().aiTool("wire", wire, { impact: { stakes: "high", undo: "hard" } });
      generateText({ tools: { wire } }); export const job = () => wire.execute({});`,
    "the runtime gate, for LangChain": `${lcWire}export const build = (gate) => createAgent({ tools: [gate.langChainTool(wire, policy)] });`,
    "a handler that asks": {
      "agent/mail.ts": `export async function handleSendEmail(draft, ctx: AgentContext) { if (!(await ctx.modalApproval(draft))) return; await emailClient.send(draft); }`,
    },
    "a handler behind a button": {
      "Card.tsx": `const executeAgentAction = (it) => mailer.send(it); export const Card = ({ it }) => <button onClick={() => executeAgentAction(it)} />;`,
    },
    "code that no agent reaches": `import "ai"; export async function deleteAgent(id) { await db.agents.delete(id); }`,
    "tests and stories": {
      "app.ts": "",
      "app.test.ts": wire,
      "Card.stories.tsx": wire,
      "__tests__/a.ts": wire,
      "check.ts": `import { test } from "node:test";\n${wire}`,
    },
  },
  "approve-all": {
    "a default that lets the rest run": aiAgent(
      `toolApproval: ({ toolCall }) => (/^wire/.test(toolCall.toolName) ? { type: "user-approval" } : "approved")`,
    ),
    "a policy that fails closed": aiAgent(
      `toolApproval: { wire: async () => { try { return (await rules.get()).free ? "approved" : "user-approval"; } catch { return "denied"; } } }`,
    ),
    "a loop that asks for each interruption": openAi(
      "needsApproval: true,",
      `export async function go(decide) { const result = await run(agent, ""); for (const it of result.interruptions) if (await decide(it)) result.state.approve(it); }`,
    ),
  },
  "over-gated": {
    "an ungated lookup": `${ai}export const getBalance = ${aiTool(get)};`,
    "a gate on a payment": gatedWire,
  },
  "unknown-tool-in-policy": {
    "tools loaded at run time": `${langchain}createAgent({ tools: await client.getTools(), ${review("{ bank_pay: true }")} });`,
    "a deep agent's own tools": `${langchain}createDeepAgent({ interruptOn: { write_file: true } });`,
    "a policy that two agents share": `${lcWire}const shared = { send_wire: true }; createAgent({ tools: [wire], ${review("shared")} }); createAgent({ tools: [], ${review("shared")} });`,
  },
  "bypass-permissions": {
    "only a read allowed": claude(`allowedTools: ["mcp__bank__get_balance"], ${canUseTool}`),
    "a wildcard that the SDK ignores": claude(`allowedTools: ["mcp__*"], ${canUseTool}`),
    "a hook that asks before the allow-list": claude(
      `allowedTools: ["mcp__bank__*"], ${hook("mcp__bank__send_.*")}, ${canUseTool}`,
    ),
  },
  "elicitation-proceeds": {
    "only a true accept goes on": mcp(
      `const { action, content } = await ask(); if (action === "accept" && content?.confirm) ${pay}`,
    ),
    "a check in a helper": mcp(
      `const sure = async () => { try { const a = await ask(); return a.action === "accept" && a.content?.confirm === true; } catch { return false; } }; if (!(await sure())) return; ${pay}`,
    ),
    "content checked by a schema": mcp(
      `const a = await ask(); if (a.action !== "accept" || !form.safeParse(a.content).success) return; ${pay}`,
    ),
    "a refusal that is recorded": mcp(
      `const a = await ask(); if (a.action !== "accept" || a.content?.confirm !== true) { await ${post("/history")}; return; } ${pay}`,
    ),
    "accepted content": mcp2(`if (!acceptedContent(ctx.mcpReq.inputResponses, "sure", form)?.confirm) ${again} ${pay}`),
  },
  "batch-approval": {
    "a question for each item": inBody(
      `for (const item of input.items) { if (!(await confirm(item))) continue; ${pay} }`,
    ),
    "a retry loop": inBody(
      `if (!(await confirm(input))) return; for (let attempt = 0; attempt < 3; attempt++) { ${pay} }`,
    ),
  },
  "no-provenance": {
    "a policy that knows what the agent made": remove("needsApproval: ({ path }) => !createdThisTurn.has(path),"),
    "a policy that knows the company's domain": `${ai}export const sendEmail = ${aiTool("await mailer.send(input);", `needsApproval: ({ to }) => !to.endsWith("@example.com"),`)};`,
  },
  "direct-call": {
    "a call after a question": cron(
      `export async function job() { if (await confirm("Pay?")) await wire.execute({}); }`,
    ),
    "a call after a stored approval": cron(
      `export async function job(id) { const ticket = await db.tickets.find(id); if (ticket.status === "approved") await wire.execute({}); }`,
    ),
    "another object's execute": cron(`export const job = () => db.execute(wire.description);`),
    "a wrapper that logs": cron(
      `import { generateText } from "ai"; generateText({ tools: { wire: { ...wire, execute: (i, o) => (console.log(i), wire.execute(i, o)) } } });`,
    ),
    "a tool gated in its body": `${lcBody(`if (interrupt(input)) ${pay}`)} export const hook = () => wire.invoke({});`,
  },
};
