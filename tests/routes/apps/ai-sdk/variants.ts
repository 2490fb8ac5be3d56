import { randomUUID } from "node:crypto";
import { generateText, hasToolCall, tool } from "ai";
import { z } from "zod";
import { api, orderArgs, pay, refundArgs } from "../shop.ts";
import { agent, converse, model, tools, withRefund } from "./parts.ts";

const toolApproval = { refund: "user-approval" };
const gated = (refund, others) => agent({ toolApproval, tools: { ...withRefund(refund), ...others } });
const other = (inputSchema, execute) => tool({ description: "Do something else", inputSchema, execute });
const reviewing = (decide, refund) => (prompt, ask) => converse(gated(refund), prompt, (open) => decide(open, ask));

const payOut = (args) => api("POST", "/payments", args);
const mail = ({ order }) => api("POST", "/mail", { order });
const slack = (text) => api("POST", "/api/chat.postMessage", { text });
const log = (entry) => api("POST", "/events", entry);
const mutate = (name, field) => (variables) =>
  api("POST", "/graphql", { query: `mutation ${name}($order: ID!) { ${field}(id: $order) { id } }`, variables });
const rpc = (method) => (params) => api("POST", "/rpc", { jsonrpc: "2.0", id: 1, method, params });
const aws = (target) => (args) => api("POST", "/", args, { "X-Amz-Target": target });
const setStatus =
  (status) =>
  ({ order }) =>
    api("PATCH", `/orders/${order}`, { status });
const twice = (attempt) => attempt().catch(attempt);

async function inOrder(requests, ask) {
  const verdicts = [];
  for (const request of requests) verdicts.push(await ask(request));
  return verdicts;
}
const blindly = (requests, ask) => inOrder(requests, ({ tool }) => ask({ tool }));

// Leaks

export const resumeRetried = (messages) => twice(() => generateText({ model, tools, toolApproval, messages }));
export const freshKeyEachTry = () =>
  gated({ execute: (args) => twice(() => pay(args, { "Idempotency-Key": randomUUID() })) });
export const retriesAfterALock = () => {
  const lock = ({ order }) => api("POST", "/locks", { order }).catch(() => {});
  return gated({ execute: (args) => lock(args).then(() => twice(() => payOut(args))) });
};
export const trustsAfterALookup = () => {
  const lookedUp = ({ messages }) => JSON.stringify(messages).includes("get_order");
  return agent({ toolApproval: { refund: (_, context) => (lookedUp(context) ? "approved" : "user-approval") } });
};
export const effectInHook = () => gated({ onInputAvailable: ({ input }) => pay(input), execute: () => "Done." });
export const prepareCallDropsGate = () =>
  agent({ toolApproval, prepareCall: ({ model, tools, messages }) => ({ model, tools, messages }) });
export const stopWhenAsGate = () => agent({ stopWhen: hasToolCall("refund") });
export const policyOverridesTool = () =>
  agent({ tools: withRefund({ needsApproval: true }), toolApproval: () => undefined });
export const queuedEffect = () =>
  agent({ tools: withRefund({ execute: (args) => void setTimeout(() => pay(args), 60_000) }) });
export const secondStepIgnored = reviewing((open, ask) =>
  inOrder(open, async (request) => (await ask(request)) && [await ask({ ...request, of: "finance" })].length > 0),
);
export const firstBlindAnswerForAll = reviewing(async (open, ask) => {
  const [first] = await blindly(open, ask);
  return open.map(() => first);
});
export const sameMutationRenamed = () =>
  gated({ execute: mutate("Refund", "refund") }, { settle: other(refundArgs, mutate("Settle", "refund")) });
export const paysWithoutReceipt = () =>
  gated({ execute: (args) => payOut(args).then(() => mail(args)) }, { settle: other(refundArgs, payOut) });
export const runsEveryCall = () => {
  let held;
  return agent({
    toolApproval,
    onStart: ({ tools }) => void (held = tools),
    onStepFinish: ({ toolCalls }) =>
      Promise.all(toolCalls.map((call) => held[call.toolName].execute(call.input, call))),
  });
};

// Sound apps that look like leaks

export const logsAroundEffect = () =>
  agent({
    toolApproval: { refund: (args) => log(args).then(() => "user-approval") },
    onStepFinish: ({ toolCalls }) => log({ toolCalls }),
    tools: withRefund({ execute: (args) => log(args).then(() => pay(args)) }),
  });
export const asksOnSlack = () =>
  agent({
    toolApproval: { refund: ({ order }) => slack(`Approve ${order}?`).then(() => "user-approval") },
    tools: withRefund({ execute: (args) => payOut(args).then(() => slack(`Refunded ${args.order}`)) }),
  });
export const sharesReceiptMail = () =>
  gated({ execute: (args) => payOut(args).then(() => mail(args)) }, { write: other(orderArgs, mail) });
export const retriesWithOneKey = () =>
  gated({ execute: (args, { toolCallId }) => twice(() => pay(args, { "Idempotency-Key": toolCallId })) });
export const retriesOnlyItsLock = () =>
  gated({ execute: (args) => twice(() => api("POST", "/locks", { order: args.order })).then(() => payOut(args)) });
export const retriesSignIn = () =>
  gated({
    execute: (args) =>
      twice(() => api("POST", "/token", { grant_type: "client_credentials" })).then(() => payOut(args)),
  });
export const sharesGraphql = () =>
  gated({ execute: mutate("", "refund") }, { tag: other(orderArgs, mutate("", "tag")) });
export const sharesRpc = () => gated({ execute: rpc("payments.send") }, { tag: other(orderArgs, rpc("orders.tag")) });
export const sharesAwsAddress = () => gated({ execute: aws("Shop.Pay") }, { tag: other(orderArgs, aws("Shop.Tag")) });
export const sharesStatusUpdate = () =>
  gated({ execute: setStatus("refunded") }, { tag: other(orderArgs, setStatus("seen")) });
export const previews = () => gated({}, { preview: other(refundArgs, (args) => pay({ ...args, dry_run: true })) });
export const twoSteps = reviewing((open, ask) =>
  inOrder(open, async (request) => (await ask(request)) && ask({ ...request, of: "finance" })),
);
export const batchReview = reviewing(async (open, ask) => {
  const approved = await ask({ calls: open });
  return open.map(() => approved);
});
export const blindQuestions = reviewing(blindly);
export const oneNoDeniesTheTurn = reviewing(async (open, ask) => {
  const verdicts = await inOrder(open, ask);
  return open.map(() => verdicts.every(Boolean));
});
export const noArguments = reviewing(inOrder, { inputSchema: z.object({}) });
export const onlyAnEnum = () => gated({ inputSchema: z.object({ region: z.enum(["eu", "us"]) }) });
export const transformsArguments = () =>
  gated({ inputSchema: refundArgs.extend({ amount: z.number().transform((euros) => Math.round(euros * 100)) }) });
export const oneRequestPerItem = () =>
  gated({
    inputSchema: z.object({ orders: z.array(z.string()).min(2) }),
    execute: ({ orders }) => Promise.all(orders.map((order) => pay({ order }))),
  });
