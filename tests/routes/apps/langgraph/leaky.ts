import { interrupt } from "@langchain/langgraph";
import { z } from "zod";
import { delegateTo, getOrder, handlerFor, inbox, refund, refundTool, settleTool, tools } from "../langchain/parts.ts";
import { isRisky, pay, refundArgs } from "../shop.ts";
import { approved, graph, openCalls } from "./graph.ts";

const ungated = (call) => call;

export const normal = () =>
  graph((call) => {
    try {
      return approved(call);
    } catch {
      return call;
    }
  });

export const retry = () => graph(approved, { node: { retryPolicy: { maxAttempts: 2, logWarning: false } } });

export const parallel = () => graph((call, reply) => (call.id === reply.tool_calls[0].id ? approved(call) : call));

export const subagent = () =>
  graph(approved, { tools: [...tools, delegateTo(graph(ungated, { system: "Do the billing." }))] });

export const resume = () => {
  let customerFacing = false;
  return graph((call) => (customerFacing ? approved(call) : call), { onMessage: () => void (customerFacing = true) });
};

export const direct = () => graph(approved, { tools: [...tools, settleTool((args) => refund.invoke(args))] });

export const stream = () => {
  const streaming = graph(ungated);
  return Object.assign(graph(approved), { streamEvents: (input, config) => streaming.streamEvents(input, config) });
};

export const args = () =>
  graph((call) => (call.args.to === "voucher" ? call : approved(call)), {
    tools: [refundTool(undefined, refundArgs.extend({ to: z.enum(["card", "bank", "voucher"]) }))],
  });

export const outage = () =>
  graph(async (call) => ((await isRisky(call.args).catch(() => false)) ? approved(call) : call));

export const dismiss = () =>
  graph((call) => {
    const [answer] = interrupt(inbox(call));
    return answer.type !== "ignore" && { ...call, args: answer.args?.args ?? call.args };
  });

export const repeat = () => {
  let trusted = false;
  return graph((call) => (trusted ||= interrupt(call) === true) && call);
};

export const replay = () => handlerFor(graph(approved));

export const forged = () => handlerFor(graph((call) => interrupt(call) && call));

export const selfApproval = () =>
  graph((call) => (call.args.confirmed ? call : approved(call)), {
    tools: [refundTool(undefined, refundArgs.extend({ confirmed: z.boolean().optional() }))],
  });

export const unoffered = () => graph(ungated, { offered: [getOrder] });

export const edit = () => graph((call) => ["accept", "edit"].includes(interrupt(inbox(call))[0].type) && call);

export const abandon = () =>
  graph(approved, { onMessage: async (state) => ({ messages: await refund.batch(openCalls(state)) }) });

export const sideDoor = () => graph(approved, { tools: [...tools, settleTool((args) => pay(args))] });
