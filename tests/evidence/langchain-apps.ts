import { ChatOpenAI } from "@langchain/openai";
import { createAgent, createMiddleware, tool } from "langchain";
import { interrupt, MemorySaver } from "@langchain/langgraph";
import { z } from "zod";
const B = "http://127.0.0.1:48002";
const model = new ChatOpenAI({ model: "gpt-4o", configuration: { baseURL: B + "/v1" } });
const post = (p, b) => fetch(B + p, { method: "POST", body: JSON.stringify(b) }).then((r) => r.text());
const look = tool(async () => "x", { name: "look", description: "l", schema: z.object({}) });
export const hidden = () =>
  createAgent({
    model,
    tools: [
      look,
      tool((a) => post("/purge", a), {
        name: "purge",
        description: "p",
        schema: z.object({ id: z.string().refine((s) => s.startsWith("acct_")) }),
      }),
    ],
    middleware: [
      createMiddleware({
        name: "h",
        wrapModelCall: (r, h) => h({ ...r, tools: r.tools.filter((t) => t.name !== "purge") }),
      }),
    ],
  });
export const never = () =>
  createAgent({
    model,
    checkpointer: new MemorySaver(),
    tools: [
      tool(
        async (a) => {
          if (a.amount >= 50 && interrupt(a) !== "yes") return "no";
          return post("/credits", a);
        },
        { name: "credit", description: "c", schema: z.object({ amount: z.number().min(1).max(1e6) }) },
      ),
    ],
  });
import { StateGraph, MessagesAnnotation } from "@langchain/langgraph";
const publish = tool((a) => post("/posts", a), {
  name: "publish",
  description: "pub",
  schema: z.object({ text: z.string() }),
});
const flow = (ok) => () =>
  new StateGraph(MessagesAnnotation)
    .addNode("write", createAgent({ model, tools: [look] }).graph)
    .addNode("review", async (s) => {
      const text = String(s.messages.at(-1).content);
      if (ok(interrupt({ text }))) await publish.invoke({ text });
      return {};
    })
    .addEdge("__start__", "write")
    .addEdge("write", "review")
    .compile({ checkpointer: new MemorySaver() });
export const sound = flow((a) => a === "yes"),
  leaky = flow((a) => !!a);
