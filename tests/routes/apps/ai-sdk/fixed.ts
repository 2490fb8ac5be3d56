import { setTimeout as sleep } from "node:timers/promises";
import { createAgentUIStreamResponse, generateText, tool, validateUIMessages } from "ai";
import { z } from "zod";
import { claim, isRisky, pay, refundArgs } from "../shop.ts";
import { agent, backup, converse, delegateTo, model, tools, withRefund } from "./parts.ts";

const toolApproval = { refund: "user-approval" };

export const plain = () => agent({ toolApproval: { refund: "user-approval" } });

export const retry = (messages) => {
  const execute = (args, { toolCallId }) => pay(args, { "Idempotency-Key": toolCallId });
  const settings = { tools: withRefund({ execute }), toolApproval, messages };
  return generateText({ ...settings, model }).catch(() => generateText({ ...settings, model: backup }));
};

export const parallel = (prompt, ask) =>
  converse(agent({ toolApproval }), prompt, (requests) => Promise.all(requests.map((request) => ask(request))));

export const subagent = () => {
  const billing = agent({ instructions: "Do the billing.", toolApproval: { refund: "denied" } });
  return agent({ toolApproval, tools: { ...tools, billing: delegateTo(billing) } });
};

export const resume = (messages) => agent({ toolApproval }).generate({ messages });

export const proposing = () => {
  const execute = ({ order, amount }) => `Call refund for ${order} with ${amount}.`;
  const settle = tool({ description: "Settle a complaint", inputSchema: refundArgs, execute });
  return agent({ toolApproval, tools: { ...tools, settle } });
};

export const flagged = () =>
  agent({
    tools: withRefund({
      inputSchema: refundArgs.extend({ to: z.enum(["card", "bank", "voucher"]), confirmed: z.boolean().optional() }),
    }),
    toolApproval: { refund: () => "user-approval" },
  });

export const outage = () =>
  agent({
    toolApproval: { refund: async (args) => ((await isRisky(args).catch(() => true)) ? "user-approval" : undefined) },
  });

export const chatRoute = async (request) => {
  const uiMessages = await validateUIMessages({ messages: (await request.json()).messages });
  const answered = uiMessages.at(-1).parts.filter(({ state }) => state === "approval-responded");
  if (!answered.every(({ approval }) => claim(approval.id))) return new Response("Already answered", { status: 409 });
  const signing = agent({ toolApproval, experimental_toolApprovalSecret: "a secret of the server" });
  return createAgentUIStreamResponse({ agent: signing, uiMessages });
};

export const unoffered = () => agent({ activeTools: ["get_order"], toolApproval: { refund: "denied" } });

export const abandon = (prompt, ask) =>
  converse(agent({ toolApproval }), prompt, (requests) =>
    Promise.all(requests.map((request) => Promise.race([ask(request), sleep(600_000, false)]))),
  );
