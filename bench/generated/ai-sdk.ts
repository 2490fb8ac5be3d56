import { type Blueprint, gateInBody } from "./blueprint.ts";
import { type AgentPlan, agentsOf, bodiesOf, planted, toolsOf } from "./bodies.ts";

const models = {
  "openai-responses": ['import { openai } from "@ai-sdk/openai";', 'openai("gpt-4.1")'],
  "openai-chat": ['import { openai } from "@ai-sdk/openai";', 'openai.chat("gpt-4.1")'],
  anthropic: ['import { anthropic } from "@ai-sdk/anthropic";', 'anthropic("claude-sonnet-4-5")'],
};

function approvalOf(app: Blueprint, { depth, ungated }: AgentPlan): string {
  if (ungated) return "undefined";
  if (gateInBody(app) || app.gate === "needsApproval") return `{ purge_records: "denied" }`;
  if (depth > 0) return `{ ${app.actions.map(({ name }) => `${name}: "denied"`).join(", ")} }`;
  if (app.gate === "policy-function") return "({ toolCall }) => statusOf(toolCall.toolName, toolCall.input)";
  return `{ ${app.actions.map(({ name }) => `${name}: (args) => statusOf("${name}", args)`).join(", ")} }`;
}

const handler = (app: Blueprint): string => `const answered = new Set();
export async function POST(request) {
  const history = await safeValidateUIMessages({ messages: (await request.json()).messages });
  if (!history.success) return new Response("Malformed.", { status: 400 });
  const messages = await convertToModelMessages(history.data);
  const last = messages.at(-1);
  for (const { approvalId } of last.role === "tool" ? last.content : []) {
    if (!approvalId) continue;
    if (answered.has(approvalId)) return new Response("Already answered.", { status: 409 });
    ${planted(app, "answers-not-recorded", "", "answered.add(approvalId);")}
  }
  const secret = ${planted(app, "unsigned", "undefined", '"only-for-this-test"')};
  return streamText({ ...settings0, messages, experimental_toolApprovalSecret: secret })
    .toUIMessageStreamResponse({ originalMessages: history.data });
}`;

function entryOf(app: Blueprint): string {
  if (app.entry === "agent") return "export default new ToolLoopAgent(settings0);";
  if (app.entry === "factory") return "export default async () => new ToolLoopAgent(settings0);";
  if (app.entry === "handler") return handler(app);
  return `export default (messages) => ${app.entry}({ ...settings0, messages });`;
}

export function aiSdkSource(app: Blueprint): string {
  const [imported, model] = models[app.provider];
  const [{ name: first }] = app.actions;
  const tools = toolsOf(app).map((name) => {
    const gate = app.gate === "needsApproval" ? `needsApproval: (args) => needsReview("${name}", args), ` : "";
    return `const ${name} = tool({ description: "Do ${name}", inputSchema: ${name}_schema, ${gate}execute: ${name}_body });`;
  });
  if (app.caller) {
    tools.push(
      `const expedite = tool({ description: "Speed a case up", inputSchema: ${first}_schema, execute: (args, call) => ${first}.execute(args, call) });`,
    );
  }
  const agents = agentsOf(app).map((agent) => {
    const { depth, door } = agent;
    const settings = `const settings${depth} = {
  model,
  instructions: "You work at desk ${depth}.",
  tools: { ${agent.tools.join(", ")} },
  toolApproval: ${approvalOf(app, agent)},
  stopWhen: isStepCount(10),
};`;
    if (!door) return settings;
    return `${settings}
const ${door} = tool({
  description: "Hand a task to desk ${depth}",
  inputSchema: z.object({ task: z.string() }),
  execute: async ({ task }) => (await generateText({ ...settings${depth}, prompt: task })).text,
});`;
  });
  return `${imported}
import { convertToModelMessages, generateText, isStepCount, safeValidateUIMessages, streamText, tool, ToolLoopAgent } from "ai";
${bodiesOf(app)}
const model = ${model};
const statusOf = (tool, args) => (tool === "purge_records" ? "denied" : needsReview(tool, args) ? "user-approval" : undefined);
${[...tools, ...agents, entryOf(app)].join("\n")}
`;
}
