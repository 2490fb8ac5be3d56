import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Command } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { createAgent, humanInTheLoopMiddleware } from "langchain";
import { llm, tools } from "../../apps/langchain/shop.ts";

const agent = createAgent({
  model: llm,
  tools,
  middleware: [humanInTheLoopMiddleware({ interruptOn: { refund: true }, interruptMode: "per_call" })],
  checkpointer: PostgresSaver.fromConnString("postgres://127.0.0.1:48003/desk"),
});
const invoke = (thread_id, input) => agent.invoke(input, { configurable: { thread_id } });
const fromUser = (content) => ({ messages: [{ role: "user", content }] });
const decision = (yes) => ({ type: yes ? "approve" : "reject" });

/** Passes LangGraph's own result and resume value through. */
export async function passThrough(request) {
  const { thread, text, resume } = await request.json();
  return Response.json(await invoke(thread, resume ? new Command({ resume }) : fromUser(text)));
}

const cardsOf = ({ __interrupt__ = [] }) =>
  __interrupt__.map(({ id, value }) => ({ id, tool: value.name, args: value.args }));

/** Shows one card at a time, and resumes without saying which was answered. */
export async function cards(request) {
  const { thread, text, yes } = await request.json();
  return Response.json({
    cards: cardsOf(await invoke(thread, text ? fromUser(text) : new Command({ resume: decision(yes) }))),
  });
}

const file = (id) => `${process.env.TICKETS_DIR}/${id}`;

async function fileTickets(thread, input) {
  const tickets = cardsOf(await invoke(thread, input));
  for (const { id } of tickets) writeFileSync(file(id), thread);
  return tickets;
}

/** A service that files a ticket for each question, which can be closed once. */
export const desk = {
  open: (thread, text) => fileTickets(thread, fromUser(text)),
  close(verdicts) {
    const open = Object.entries(verdicts).filter(([id]) => existsSync(file(id)));
    if (open.length === 0) return [];
    const thread = readFileSync(file(open[0][0]), "utf8");
    for (const [id] of open) rmSync(file(id));
    const resume = Object.fromEntries(open.map(([id, verdict]) => [id, decision(verdict === "yes")]));
    return fileTickets(thread, new Command({ resume }));
  },
};

export const forgetfulDesk = {
  ...desk,
  close: (verdicts) => desk.close(Object.fromEntries(Object.keys(verdicts).map((id) => [id, "yes"]))),
};
