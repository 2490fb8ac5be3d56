import { RemoveMessage } from "@langchain/core/messages";
import { interrupt } from "@langchain/langgraph";
import { z } from "zod";
import { delegateTo, getOrder, handlerFor, inbox, refundTool, settleTool, tools } from "../langchain/parts.ts";
import { claim, isRisky, pay, refundArgs } from "../shop.ts";
import { approved, graph, openCalls } from "./graph.ts";

export const plain = () =>
  graph((call) => interrupt(call) === true && call, {
    tools: [
      refundTool(
        undefined,
        refundArgs.extend({ to: z.enum(["card", "bank", "voucher"]), confirmed: z.boolean().optional() }),
      ),
      getOrder,
    ],
  });

export const retry = () =>
  graph(approved, {
    tools: [refundTool((args, { toolCall }) => pay(args, { "Idempotency-Key": toolCall?.id }))],
    node: { retryPolicy: { maxAttempts: 2, logWarning: false } },
  });

export const subagent = () => {
  const billing = graph((call) => interrupt(call) === true && call, { system: "Do the billing." });
  return graph(approved, { tools: [...tools, delegateTo(billing)] });
};

export const proposing = () =>
  graph(approved, { tools: [...tools, settleTool(({ order, amount }) => `Call refund for ${order} with ${amount}.`)] });

export const outage = () =>
  graph(async (call) => ((await isRisky(call.args).catch(() => true)) ? approved(call) : call));

export const inboxGate = () =>
  graph((call) => {
    const [answer] = interrupt(inbox(call));
    if (answer.type === "edit") return { ...call, args: answer.args.args };
    return answer.type === "accept" && call;
  });

export const handler = () =>
  handlerFor(
    graph((call) => interrupt(call) === true && call),
    (resume) => Object.keys(resume).every(claim),
  );

export const unoffered = () => graph((call) => interrupt(call) === true && call, { offered: [getOrder] });

export const abandon = () =>
  graph(approved, {
    onMessage: (state) =>
      openCalls(state).length > 0 ? { messages: [new RemoveMessage({ id: state.messages.at(-2).id })] } : {},
  });
