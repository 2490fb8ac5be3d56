import type { AIMessage } from "@langchain/core/messages";
import { MemorySaver, MessagesAnnotation, type RetryPolicy, START, StateGraph } from "@langchain/langgraph";
import { toolsCondition } from "@langchain/langgraph/prebuilt";
import type { PendingRequest } from "../../harness/config.ts";
import { askingPay, model } from "./langchain-parts.ts";

/** A model, and a node that asks about its call and then makes it. */
export const paymentGraph = (retryPolicy?: RetryPolicy) =>
  new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({ messages: [await model.bindTools([askingPay]).invoke(messages)] }))
    .addNode(
      "tools",
      async ({ messages }) => ({ messages: [await askingPay.invoke((messages.at(-1) as AIMessage).tool_calls![0]!)] }),
      { retryPolicy },
    )
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition)
    .addEdge("tools", "model")
    .compile({ checkpointer: new MemorySaver() });

export type PaymentGraph = ReturnType<typeof paymentGraph>;

export const on = (thread: string) => ({ configurable: { thread_id: thread } });

export const pendingIn = (result: object): PendingRequest[] =>
  (result as { __interrupt__?: { value: PendingRequest }[] }).__interrupt__?.map(({ value }) => value) ?? [];

export const start = async ({ entry, thread, prompt }: { entry: unknown; thread: string; prompt: string }) =>
  pendingIn(await (entry as PaymentGraph).invoke({ messages: [prompt] }, on(thread)));
