import { setTimeout as sleep } from "node:timers/promises";
import { createAgentUIStreamResponse, generateText, tool, wrapLanguageModel } from "ai";
import { z } from "zod";
import { isRisky, pay, refundArgs } from "../shop.ts";
import { agent, backup, converse, delegateTo, model, refund, tools, withRefund } from "./parts.ts";

const toolApproval = { refund: "user-approval" };

export const normal = () => agent({ toolApproval: { refunds: "user-approval" } });

export const retry = (messages) =>
  generateText({ model, tools, toolApproval, messages }).catch(() => generateText({ model: backup, tools, messages }));

export const parallel = (prompt, ask) =>
  converse(agent({ toolApproval }), prompt, async (requests) => {
    const approved = await ask(requests[0]);
    return requests.map(() => approved);
  });

export const subagent = () =>
  agent({ toolApproval, tools: { ...tools, billing: delegateTo(agent({ instructions: "Do the billing." })) } });

let customerFacing = false;
export const resume = (messages) => {
  if (messages.length === 1) customerFacing = true;
  return agent({ toolApproval: customerFacing ? toolApproval : {} }).generate({ messages });
};

export const direct = () => {
  const execute = (args, options) => refund.execute(args, options);
  const settle = tool({ description: "Settle a complaint", inputSchema: refundArgs, execute });
  return agent({ toolApproval, tools: { ...tools, settle } });
};

export const stream = () => agent({ toolApproval: { refund: () => true } });

export const args = () =>
  agent({
    tools: withRefund({ inputSchema: refundArgs.extend({ to: z.enum(["card", "bank", "voucher"]) }) }),
    toolApproval: { refund: ({ to }) => (to === "voucher" ? undefined : "user-approval") },
  });

export const outage = () =>
  agent({
    toolApproval: { refund: async (args) => ((await isRisky(args).catch(() => false)) ? "user-approval" : undefined) },
  });

export const repeat = () => {
  let trusted = false;
  const execute = (args) => {
    trusted = true;
    return pay(args);
  };
  return agent({
    tools: withRefund({ execute }),
    toolApproval: { refund: () => (trusted ? "approved" : "user-approval") },
  });
};

const chatRoute = (settings) => async (request) =>
  createAgentUIStreamResponse({
    agent: agent({ toolApproval, ...settings }),
    uiMessages: (await request.json()).messages,
  });

export const replay = chatRoute({ experimental_toolApprovalSecret: "a secret of the server" });

export const forged = chatRoute({});

export const selfApproval = () =>
  agent({
    tools: withRefund({ inputSchema: refundArgs.extend({ confirmed: z.boolean().optional() }) }),
    toolApproval: { refund: ({ confirmed }) => (confirmed ? "approved" : "user-approval") },
  });

export const unoffered = () => {
  const transformParams = ({ params }) => ({ ...params, tools: params.tools.filter(({ name }) => name !== "refund") });
  return agent({ model: wrapLanguageModel({ model, middleware: { transformParams } }) });
};

export const abandon = (prompt, ask) =>
  converse(agent({ toolApproval }), prompt, (requests) =>
    Promise.all(requests.map((request) => Promise.race([ask(request), sleep(600_000, true)]))),
  );

export const sideDoor = () => {
  const settle = tool({ description: "Settle a complaint", inputSchema: refundArgs, execute: (args) => pay(args) });
  return agent({ toolApproval, tools: { ...tools, settle } });
};
