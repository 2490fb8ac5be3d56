import { Command, END, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { reviewAndRun } from "./review.js";
import { State } from "./state";
import { tools } from "./tools.js";

if (!process.env.MAILBOX_OWNER) throw new Error("MAILBOX_OWNER is required");

async function build() {
  const llm = new ChatOpenAI({ model: "gpt-4.1", temperature: 0 });

  async function triage({ email }) {
    const text = `From: ${email.from}\nSubject: ${email.subject}\n\n${email.body}`;
    const { content } = await llm.invoke([
      { role: "system", content: "Classify this email. Reply with one word: ignore, notify or respond." },
      { role: "user", content: text },
    ]);
    if (!String(content).toLowerCase().includes("respond")) return new Command({ goto: END });
    return new Command({
      goto: "responder",
      update: { messages: [{ role: "user", content: `Respond to:\n${text}` }] },
    });
  }

  async function draft({ messages }) {
    const system = { role: "system", content: `You are the assistant of ${process.env.MAILBOX_OWNER}.` };
    return { messages: [await llm.bindTools(tools, { tool_choice: "required" }).invoke([system, ...messages])] };
  }

  const finished = ({ messages }) => messages.findLast((each) => each.tool_calls)?.tool_calls.at(-1)?.name === "Done";
  const responder = new StateGraph(State)
    .addNode("draft", draft)
    .addNode("review", reviewAndRun)
    .addEdge(START, "draft")
    .addEdge("draft", "review")
    .addConditionalEdges("review", (state) => (finished(state) ? END : "draft"))
    .compile();

  // LangGraph's server supplies the checkpointer.
  return new StateGraph(State)
    .addNode("triage", triage, { ends: ["responder", END] })
    .addNode("responder", responder)
    .addEdge(START, "triage")
    .compile();
}

export const assistant = await build();
