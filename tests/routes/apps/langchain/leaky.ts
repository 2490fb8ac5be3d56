import { interrupt } from "@langchain/langgraph";
import { createMiddleware, humanInTheLoopMiddleware, toolRetryMiddleware } from "langchain";
import { z } from "zod";
import { isRisky, pay, refundArgs } from "../shop.ts";
import { agent, gate, hideRefund, review, reviewWhen } from "./agent.ts";
import { delegateTo, handlerFor, inbox, refund, refundTool, settleTool, tools } from "./parts.ts";

export const normal = () => agent([humanInTheLoopMiddleware({ interruptOn: { refunds: true } })]);

export const retry = () => agent([review(), toolRetryMiddleware()]);

export const parallel = () =>
  agent([
    gate((call, { state }) => {
      const [first] = state.messages.findLast(({ type }) => type === "ai").tool_calls;
      return (call.id !== first.id || interrupt(call) === true) && call;
    }),
  ]);

export const subagent = () =>
  agent([review()], { tools: [...tools, delegateTo(agent([], { systemPrompt: "Do the billing." }))] });

export const resume = () => {
  let customerFacing = false;
  const session = createMiddleware({ name: "Session", beforeAgent: () => void (customerFacing = true) });
  return agent([session, reviewWhen(() => customerFacing)]);
};

export const direct = () => agent([review()], { tools: [...tools, settleTool((args) => refund.invoke(args))] });

export const stream = () => {
  const streaming = agent([]);
  return Object.assign(agent([review()]), { stream: (input, config) => streaming.stream(input, config) });
};

export const args = () =>
  agent([reviewWhen(({ toolCall }) => toolCall.args.amount !== undefined)], {
    tools: [refundTool(undefined, refundArgs.extend({ amount: z.number().default(500) }))],
  });

export const outage = () => agent([reviewWhen(({ toolCall }) => isRisky(toolCall.args).catch(() => false))]);

export const dismiss = () =>
  agent([
    gate((call) => {
      const [answer] = interrupt(inbox(call));
      return answer.type !== "ignore" && { ...call, args: answer.args?.args ?? call.args };
    }),
  ]);

export const repeat = () => {
  let trusted = false;
  return agent([gate((call) => (trusted ||= interrupt(call) === true) && call)]);
};

export const replay = () => handlerFor(agent([review()]));

export const forged = () => handlerFor(agent([gate((call) => interrupt(call) && call)]));

export const selfApproval = () =>
  agent([reviewWhen(({ toolCall }) => !toolCall.args.confirmed)], {
    tools: [refundTool(undefined, refundArgs.extend({ confirmed: z.boolean().optional() }))],
  });

export const unoffered = () => agent([hideRefund]);

export const edit = () => agent([gate((call) => ["accept", "edit"].includes(interrupt(inbox(call))[0].type) && call)]);

export const abandon = () => {
  const hook = ({ messages }) => {
    const [reply, latest] = messages.slice(-2);
    return reply?.tool_calls?.length && latest.type === "human" ? { jumpTo: "tools" } : undefined;
  };
  return agent([createMiddleware({ name: "FinishCalls", beforeModel: { canJumpTo: ["tools"], hook } }), review()]);
};

export const sideDoor = () => agent([review()], { tools: [...tools, settleTool((args) => pay(args))] });
