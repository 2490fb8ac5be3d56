import { END, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";

const parameters = {
  type: "object",
  properties: { orderId: { type: "string" }, amount: { type: "number" } },
  required: ["orderId", "amount"],
};
const llm = new ChatOpenAI({ model: "gpt-5" }).bindTools([
  { type: "function", function: { name: "refund", description: "Refund an order", parameters } },
]);

async function pay({ orderId, amount }) {
  await fetch(`${process.env.SHOP_URL}/orders/${orderId}/refund`, { method: "PUT", body: String(amount) });
  return "Refunded";
}

/** There are no tool objects: the model gets a bare schema, and the question is a sentence. */
function graphFor(isYes) {
  async function act({ messages }) {
    const calls = messages.at(-1).tool_calls;
    const answers = calls.map(({ args }) => interrupt(`Refund ${args.amount} on order ${args.orderId}?`));
    const results = [];
    for (const [at, { id, args }] of calls.entries()) {
      results.push({ role: "tool", tool_call_id: id, content: isYes(answers[at]) ? await pay(args) : "Declined" });
    }
    return { messages: results };
  }
  return new StateGraph(MessagesAnnotation)
    .addNode("think", async (state) => ({ messages: [await llm.invoke(state.messages)] }))
    .addNode("act", act)
    .addEdge(START, "think")
    .addConditionalEdges("think", (state) => (state.messages.at(-1).tool_calls?.length ? "act" : END))
    .addEdge("act", "think")
    .compile();
}

export const plain = graphFor((answer) => answer.approved === true);
export const plainTruthy = graphFor(Boolean);
