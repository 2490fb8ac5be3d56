import { RemoveMessage } from "@langchain/core/messages";
import { interrupt } from "@langchain/langgraph";
import { createMiddleware, humanInTheLoopMiddleware, toolRetryMiddleware } from "langchain";
import { z } from "zod";
import { claim, isRisky, refundArgs } from "../shop.ts";
import { agent, gate, hideRefund, review, reviewWhen } from "./agent.ts";
import { delegateTo, handlerFor, inbox, refundTool, settleTool, tools } from "./parts.ts";

export const plain = () =>
  agent([humanInTheLoopMiddleware({ interruptOn: { refund: true } })], {
    tools: [
      refundTool(undefined, refundArgs.extend({ amount: z.number().default(500), confirmed: z.boolean().optional() })),
    ],
  });

export const retry = () => agent([review(), toolRetryMiddleware({ tools: ["get_order"] })]);

export const everyCall = () => agent([gate((call) => interrupt(call) === true && call)]);

export const subagent = () => {
  const middleware = [humanInTheLoopMiddleware({ interruptOn: { refund: true } })];
  const billing = agent(middleware, { systemPrompt: "Do the billing." });
  return agent([review()], { tools: [...tools, delegateTo(billing)] });
};

export const proposing = () =>
  agent([review()], {
    tools: [...tools, settleTool(({ order, amount }) => `Call refund for ${order} with ${amount}.`)],
  });

export const outage = () => agent([reviewWhen(({ toolCall }) => isRisky(toolCall.args).catch(() => true))]);

export const inboxGate = () =>
  agent([
    gate((call) => {
      const [answer] = interrupt(inbox(call));
      if (answer.type === "edit") return { ...call, args: answer.args.args };
      return answer.type === "accept" && call;
    }),
  ]);

export const handler = () =>
  handlerFor(agent([gate((call) => interrupt(call) === true && call)]), (resume) => Object.keys(resume).every(claim));

export const unoffered = () => agent([hideRefund, humanInTheLoopMiddleware({ interruptOn: { refund: true } })]);

export const abandon = () => {
  const beforeAgent = ({ messages }) => {
    const reply = messages.at(-2);
    return reply?.tool_calls?.length ? { messages: [new RemoveMessage({ id: reply.id })] } : undefined;
  };
  return agent([createMiddleware({ name: "DropCalls", beforeAgent }), review()]);
};
