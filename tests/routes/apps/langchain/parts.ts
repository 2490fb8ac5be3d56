import { ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, MemorySaver } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { z } from "zod";
import { orderArgs, pay, readOrder, refundArgs } from "../shop.ts";

export const model = new ChatOpenAI({ model: "main", configuration: { baseURL: `${process.env.SERVER}/v1` } });

export const refundTool = (body = (args) => pay(args), schema = refundArgs) =>
  tool(body, { name: "refund", description: "Refund an order", schema });
export const settleTool = (body) =>
  tool(body, { name: "settle", description: "Settle a complaint", schema: refundArgs });

export const refund = refundTool();
export const getOrder = tool(readOrder, { name: "get_order", description: "Read an order", schema: orderArgs });
export const tools = [refund, getOrder];

export const delegateTo = (child) =>
  tool(async ({ task }) => (await child.invoke({ messages: [{ role: "user", content: task }] })).messages.at(-1).text, {
    name: "billing",
    description: "Hand a task to billing",
    schema: z.object({ task: z.string() }),
  });

export const refusal = (call) => new ToolMessage({ tool_call_id: call.id, content: "Not approved." });

/** A call as the Agent Inbox wants it. */
export const inbox = ({ name, args }) => [
  { action_request: { action: name, args }, config: { allow_accept: true, allow_edit: true, allow_respond: true } },
];

/** An HTTP handler in front of a graph. `accepts` may turn an answer away. */
export function handlerFor(graph, accepts = () => true) {
  graph.checkpointer = new MemorySaver();
  return async (request) => {
    const { thread, prompt, resume } = await request.json();
    if (resume && !accepts(resume)) return new Response("Already answered", { status: 409 });
    const input = resume ? new Command({ resume }) : { messages: [{ role: "user", content: prompt }] };
    const { __interrupt__ } = await graph.invoke(input, { configurable: { thread_id: thread } });
    return Response.json({ __interrupt__ });
  };
}
