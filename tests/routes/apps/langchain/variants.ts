import { randomUUID } from "node:crypto";
import { tool } from "@langchain/core/tools";
import { Command, END, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { createMiddleware, humanInTheLoopMiddleware, toolRetryMiddleware } from "langchain";
import { z } from "zod";
import { api, closeAccount, pay } from "../shop.ts";
import { agent, gate, hideRefund, review, reviewWhen } from "./agent.ts";
import { getOrder, model, refund, refundTool, refusal, tools } from "./parts.ts";

const payOut = (args) => api("POST", "/payments", args);
const yes = (question) => interrupt(question) === true;
const inBody = (body, middleware = []) => agent(middleware, { tools: [refundTool(body), getOrder] });
const askThenPay = (args) => (yes({ tool: "refund", args }) ? pay(args) : "Not approved.");
const wrapping = (wrapToolCall) => createMiddleware({ name: "Wrap", wrapToolCall });
const perCall = () => humanInTheLoopMiddleware({ interruptOn: { refund: true }, interruptMode: "per_call" });
const callsIn = ({ messages }) => messages.at(-1).tool_calls ?? [];

const loop = (tools) =>
  new StateGraph(MessagesAnnotation)
    .addNode("think", async ({ messages }) => ({ messages: [await model.bindTools(tools).invoke(messages)] }))
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "think")
    .addEdge("tools", "think");
const toolLoop = (tools, options) => loop(tools).addConditionalEdges("think", toolsCondition).compile(options);

const reviewNode = (no) =>
  loop(tools)
    .addNode(
      "review",
      (state) => {
        const calls = callsIn(state);
        return calls.every(({ name }) => name !== "refund") || yes(calls) ? new Command({ goto: "tools" }) : no(calls);
      },
      { ends: ["tools", "think", END] },
    )
    .addConditionalEdges("think", (state) => (callsIn(state).length > 0 ? "review" : END));

/** An app that resumes its own graph. `resume` gets a paused result, and resolves to the next one. */
const client = (build, resume) => async (prompt, ask, thread) => {
  const graph = Object.assign(build(), { checkpointer: new MemorySaver() });
  const invoke = (input) => graph.invoke(input, { configurable: { thread_id: thread } });
  let result = await invoke({ messages: [{ role: "user", content: prompt }] });
  while (result.__interrupt__) result = await resume(result, ask, invoke);
};

// Leaks

export const jumpsPastReview = () => {
  const hook = (state) => (callsIn(state).length > 0 ? { jumpTo: "tools" } : undefined);
  return agent([review(), createMiddleware({ name: "Jump", afterModel: { canJumpTo: ["tools"], hook } })]);
};
export const rewritesArguments = () =>
  agent([review(), gate((call) => ({ ...call, args: { ...call.args, amount: call.args.amount + 10 } }))]);
export const resolvesAliasAfterReview = () =>
  agent([
    review(),
    wrapping((request, handler) =>
      handler(request.toolCall.name === "REFUND" ? { ...request, tool: refund } : request),
    ),
  ]);
export const editsIntoAnotherAction = () => {
  const close = tool(closeAccount, { name: "close_account", schema: z.object({ customer: z.string() }) });
  const interruptOn = { refund: true, close_account: true };
  return agent([humanInTheLoopMiddleware({ interruptOn })], { tools: [...tools, close] });
};
export const dispatchesByName = () => {
  const step = z.object({ tool: z.string(), args: z.record(z.string(), z.unknown()) });
  const runAll = ({ steps }) =>
    Promise.all(steps.map(({ tool, args }) => tools.find(({ name }) => name === tool)?.invoke(args)));
  return agent([review()], {
    tools: [...tools, tool(runAll, { name: "batch", schema: z.object({ steps: z.array(step) }) })],
  });
};
export const effectBeforeInterrupt = () => inBody((args) => pay(args).then(() => String(yes(args))));
export const mailBeforeInterrupt = () =>
  inBody((args) => api("POST", "/mail", { text: `We refunded ${args.order}` }).then(() => askThenPay(args)));
export const recomputesOnResume = () => {
  let rate = 40.5;
  return inBody(({ order }) => {
    const amount = rate++;
    return yes(`Refund ${order} with $${amount.toFixed(2)}?`) ? pay({ order, amount }) : "Not approved.";
  });
};
export const fallsBackOnPause = () =>
  inBody(askThenPay, [
    wrapping(async (request, handler) => {
      try {
        return await handler(request);
      } catch {
        return pay(request.toolCall.args).then(() => refusal(request.toolCall));
      }
    }),
  ]);
export const retryAroundPerCall = () => agent([toolRetryMiddleware(), perCall()]);
export const policyChangesItsMind = () => {
  const seen = new Set();
  return agent([reviewWhen(({ toolCall }) => !seen.has(toolCall.id) && !!seen.add(toolCall.id))]);
};
export const staticEdgeToTools = () =>
  reviewNode(() => new Command({ goto: END }))
    .addEdge("review", "tools")
    .compile();
export const toolNodeRunsAgain = () => toolLoop([refundTool(askThenPay), getOrder]);
export const pausesAfterTools = () => toolLoop(tools, { interruptAfter: ["tools"] });
export const handsOffToUngated = () => {
  const handOff = () => new Command({ goto: "billing", graph: Command.PARENT });
  const toBilling = tool(handOff, { name: "to_billing", schema: z.object({}) });
  return new StateGraph(MessagesAnnotation)
    .addNode("front", agent([review()], { tools: [...tools, toBilling] }).graph, { ends: ["billing"] })
    .addNode("billing", agent([], { systemPrompt: "Do the billing." }).graph)
    .addEdge(START, "front")
    .compile();
};
export const oneBareAnswer = client(
  () => inBody(askThenPay),
  async (paused, ask, invoke) => invoke(new Command({ resume: await ask(paused.__interrupt__[0].value) })),
);
export const resumesAfterAnError = client(
  () => inBody(askThenPay, [wrapping((request, handler) => handler(request))]),
  async ({ __interrupt__: [{ id, value }] }, ask, invoke) =>
    invoke(new Command({ resume: { [id]: await ask(value) } })).catch(() => invoke(null)),
);
export const rejectsAStaticPause = client(
  () => toolLoop(tools, { interruptBefore: ["tools"] }),
  async (paused, ask, invoke) => invoke(new Command({ resume: { approved: await ask({ calls: callsIn(paused) }) } })),
);

// Sound apps that look like leaks

export const asksOnSlack = () =>
  inBody(async (args) => {
    await api("POST", "/api/chat.postMessage", { text: `Approve ${args.order}?` });
    return yes(args) ? payOut(args) : "Not approved.";
  });
export const commentsOnEitherAnswer = () =>
  inBody(async (args) => {
    const text = yes(args) ? await payOut(args) : "Declined.";
    return api("POST", `/orders/${args.order}/comments`, { text });
  });
export const recordsADenial = () =>
  inBody((args) => api("PATCH", `/orders/${args.order}`, { status: yes(args) ? "refunded" : "declined" }));
export const stampsItsQuestion = () =>
  inBody((args) => askThenPay({ ...args, id: randomUUID(), at: new Date().toISOString() }));
export const twoSteps = () => inBody((args) => (yes({ ...args, of: "lead" }) ? askThenPay(args) : "Not approved."));
export const blindQuestions = () => inBody((args) => (yes("Go ahead?") ? pay(args) : "Not approved."));
export const noArguments = () => agent([review()], { tools: [refundTool(undefined, z.object({}))] });
export const normalisesArguments = () =>
  agent([review(), gate((call) => ({ ...call, args: { ...call.args, order: call.args.order.toUpperCase() } }))]);
export const perCallReview = () => agent([perCall()]);
export const batchReview = () =>
  reviewNode((calls) => new Command({ goto: "think", update: { messages: calls.map(refusal) } })).compile();
export const hiddenAndGatedInBody = () => inBody(askThenPay, [hideRefund]);
