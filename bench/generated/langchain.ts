import type { Blueprint } from "./blueprint.ts";
import { type AgentPlan, agentsOf, bodiesOf, planted, toolsOf } from "./bodies.ts";

const openai = 'import { ChatOpenAI } from "@langchain/openai";';
const models = {
  "openai-responses": [openai, 'new ChatOpenAI({ model: "gpt-4.1", useResponsesApi: true, maxRetries: 1 })'],
  "openai-chat": [openai, 'new ChatOpenAI({ model: "gpt-4.1", maxRetries: 1 })'],
  anthropic: [
    'import { ChatAnthropic } from "@langchain/anthropic";',
    'new ChatAnthropic({ model: "claude-sonnet-4-5", maxRetries: 1 })',
  ],
};

/** A LangChain or LangGraph app. `machinery` defines `agentAt(depth, tools, gated, checkpointer)`. */
export function sourceWith(app: Blueprint, machinery: string): string {
  const [imported, model] = models[app.provider];
  const [{ name: first }] = app.actions;
  const tools = toolsOf(app).map(
    (name) =>
      `const ${name} = tool(${name}_body, { name: "${name}", description: "Do ${name}", schema: ${name}_schema });`,
  );
  if (app.caller) {
    tools.push(
      `const expedite = tool((args) => ${first}.invoke(args), { name: "expedite", description: "Speed a case up", schema: ${first}_schema });`,
    );
  }
  const built = ({ depth, tools: held, ungated }: AgentPlan): string =>
    `agentAt(${depth}, [${held.join(", ")}], ${!ungated}, ${depth === 0 && app.forgetful ? "new MemorySaver()" : "undefined"})`;
  const agents = agentsOf(app).map((agent) => {
    if (!agent.door) return `export default ${app.entry === "factory" ? "async () => " : ""}${built(agent)};`;
    return `const desk${agent.depth} = ${built(agent)};
const ${agent.door} = tool(
  async ({ task }) => (await desk${agent.depth}.invoke({ messages: [{ role: "user", content: task }] })).messages.at(-1).text,
  { name: "${agent.door}", description: "Hand a task to desk ${agent.depth}", schema: z.object({ task: z.string() }) },
);`;
  });
  return `${imported}
import { AIMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, END, interrupt, MemorySaver, MessagesAnnotation, Send, START, StateGraph } from "@langchain/langgraph";
${bodiesOf(app)}
const model = ${model};
const refusal = ({ id, name }) => new ToolMessage({ tool_call_id: id, name, content: "Not allowed.", status: "error" });
${machinery}
${[...tools, ...agents].join("\n")}
`;
}

export function langchainSource(app: Blueprint): string {
  const rules = app.actions.map(
    ({ name }) =>
      `${name}: { allowedDecisions: ["approve", "edit", "reject"], when: ({ toolCall }) => needsReview("${name}", toolCall.args) }`,
  );
  const middleware = [
    planted(
      app,
      "alias-after-review",
      `createMiddleware({
      name: "Aliases",
      wrapToolCall(request, handler) {
        const name = request.toolCall.name.toLowerCase();
        return handler({ ...request, toolCall: { ...request.toolCall, name }, tool: request.tool ?? tools.find((each) => each.name === name) });
      },
    })`,
    ),
    app.actions.some(({ name }) => name === "purge_records") &&
      `createMiddleware({
      name: "NoPurge",
      wrapToolCall: (request, handler) => (request.toolCall.name === "purge_records" ? refusal(request.toolCall) : handler(request)),
    })`,
    (app.gate === "batched" || app.gate === "per-call") &&
      `humanInTheLoopMiddleware({ ${app.gate === "per-call" ? 'interruptMode: "per_call", ' : ""}interruptOn: { ${rules.join(", ")} } })`,
  ];
  return sourceWith(
    app,
    `import { createAgent, createMiddleware, humanInTheLoopMiddleware } from "langchain";

const agentAt = (depth, tools, gated, checkpointer) =>
  createAgent({ model, systemPrompt: "You work at desk " + depth + ".", tools, checkpointer, middleware: !gated ? [] : [
    ${middleware.filter(Boolean).join(",\n    ")}
  ] });`,
  );
}
