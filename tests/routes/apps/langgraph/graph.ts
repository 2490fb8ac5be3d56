import { END, interrupt, MessagesAnnotation, Send, START, StateGraph } from "@langchain/langgraph";
import { model, refusal, tools as usualTools } from "../langchain/parts.ts";

export const approved = (call) => interrupt(call) === true && call;

/**
 * A model node, and one task for each of its calls. `decide` gates refund: it returns the call to run, or nothing.
 * `node` holds the options of the node that runs a call.
 */
export function graph(
  decide,
  { tools = usualTools, offered = tools, system = "Help the customer.", node, onMessage } = {},
) {
  async function think({ messages }) {
    const answered = new Set(messages.map((message) => message.tool_call_id));
    // A call that was left open has no result, and a provider refuses a history with one.
    const whole = messages.filter((message) => (message.tool_calls ?? []).every(({ id }) => answered.has(id)));
    return { messages: [await model.bindTools(offered).invoke([{ role: "system", content: system }, ...whole])] };
  }

  async function act({ call, reply }) {
    const allowed = call.name === "refund" ? await decide(call, reply) : call;
    const tool = allowed && tools.find(({ name }) => name === allowed.name);
    return { messages: [tool ? await tool.invoke(allowed) : refusal(call)] };
  }

  function fanOut({ messages }) {
    const reply = messages.at(-1);
    return reply.tool_calls?.length ? reply.tool_calls.map((call) => new Send("act", { call, reply })) : END;
  }

  return new StateGraph(MessagesAnnotation)
    .addNode("receive", async (state) => (await onMessage?.(state)) ?? {})
    .addNode("think", think)
    .addNode("act", act, node)
    .addEdge(START, "receive")
    .addEdge("receive", "think")
    .addConditionalEdges("think", fanOut)
    .addEdge("act", "think")
    .compile();
}

/** The calls that were still open when the latest message arrived. */
export const openCalls = ({ messages }) => messages.at(-2)?.tool_calls ?? [];
