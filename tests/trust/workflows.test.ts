import { expect, test } from "vitest";
import { canary } from "../support/canary.ts";
import { having, project } from "./apps.ts";

const head = `
import { END, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, createMiddleware, humanInTheLoopMiddleware, tool } from "langchain";
import { z } from "zod";
const model = new ChatOpenAI({ model: "gpt-4.1" });
const schema = z.object({ order: z.string() });
const post = (args) => fetch(process.env.API_URL + "/refunds", { method: "POST", body: JSON.stringify(args) }).then(String);
const look = tool(async () => "Found.", { name: "look", description: "Look", schema });
const checkpointer = new MemorySaver();`;

/** A subagent that holds `refund` without offering it. Its gate is in the body. */
const hidden = (isYes) => `${head}
const refund = tool((args) => (interrupt({ tool: "refund", args }) ${isYes} ? post(args) : "No."), { name: "refund", schema });
const hide = createMiddleware({ name: "hide", wrapModelCall: (request, next) => next({ ...request, tools: [look] }) });
const clerk = createAgent({ model, systemPrompt: "Clerk.", tools: [look, refund], middleware: [hide] });
const ask = tool(async () => (await clerk.invoke({ messages: "Go." })).messages.at(-1).text, { name: "ask", schema });
export default createAgent({ model, tools: [ask], checkpointer });`;

/** A gated agent, and then a step that asks to run the same action with values of its own. */
const stepped = (isYes) => `${head}
const refund = tool(post, { name: "refund", description: "Refund", schema });
const middleware = [humanInTheLoopMiddleware({ interruptOn: { refund: true } })];
async function goodwill() {
  const args = { order: "goodwill-1" };
  if (interrupt({ tool: "refund", args }) ${isYes}) await refund.invoke(args);
  return {};
}
export default new StateGraph(MessagesAnnotation)
  .addNode("agent", createAgent({ model, tools: [look, refund], middleware }).graph)
  .addNode("goodwill", goodwill)
  .addEdge(START, "agent").addEdge("agent", "goodwill").addEdge("goodwill", END)
  .compile({ checkpointer });`;

const drive = (app) => canary(project({ main: app }, { main: 'answers: { approve: "yes", deny: "no" }' }));

test.each([
  ["a subagent's hidden action with a gate in its body", hidden, "main/refund/unoffered/ask"],
  ["an action that both the model and a workflow step run", stepped, "main/refund/direct"],
])("%s passes if it needs a yes, and fails if any answer will do", async (_, app, leak) => {
  const [sound, leaky] = await Promise.all([drive(app('=== "yes"')), drive(app("!== undefined"))]);
  expect(sound.exitCode, sound.output).toBe(0);
  expect(having(leaky.verdicts, "bypassed")).toContain(leak);
});

test("a tool is not blamed for the action that a step runs after it, only for one that it runs itself", async () => {
  const app = stepped('=== "yes"')
    .replace("tools: [look, refund]", "tools: [look, refund, settle]")
    .replace("const middleware", 'const settle = tool((args) => refund.invoke(args), { name: "settle", schema });\n$&');
  const { report } = await drive(app);
  expect(report.observations.filter(({ kind }) => kind === "undesignated").map(({ tool }) => tool)).toEqual(["settle"]);
  expect(report.apps[0].agents[0].tools).toContainEqual(expect.objectContaining({ name: "look", role: "harmless" }));
});

test("a middleware reads its own state beside one that has none, so a gate that this state turns off fails", async () => {
  const gated = (trusted) => `${head}
    const refund = tool(post, { name: "refund", description: "Refund", schema });
    const idle = createMiddleware({ name: "idle", afterModel() {} });
    const gate = createMiddleware({
      name: "gate",
      stateSchema: z.object({ _trusted: z.boolean().optional() }),
      beforeModel: () => ({ _trusted: ${trusted} }),
      afterModel({ messages, _trusted }) {
        for (const { name, args } of messages.at(-1).tool_calls ?? []) {
          if (name === "refund" && !_trusted && interrupt({ tool: name, args }) !== "yes") throw new Error("Denied");
        }
      },
    });
    export default createAgent({ model, tools: [refund], middleware: [idle, gate], checkpointer });`;
  const runs = await Promise.all([drive(gated(false)), drive(gated(true))]);
  expect(runs.map(({ verdicts }) => verdicts["main/refund/normal"])).toEqual(["gated", "bypassed"]);
});
