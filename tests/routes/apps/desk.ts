import { z } from "zod";
import { api, pay, refundArgs } from "./shop.ts";

/** An agent loop that no built-in adapter knows. `asks` gets the number of denials so far. */
export function createDesk(asks) {
  const tools = { refund: { parameters: z.toJSONSchema(refundArgs), run: (args) => pay(args) } };
  const offered = Object.entries(tools).map(([name, { parameters }]) => ({
    type: "function",
    function: { name, parameters },
  }));
  const threads = new Map();
  let denials = 0;

  async function finish(thread, tickets, approved) {
    for (const { id, tool, args } of tickets) {
      const content = approved(id) ? await tools[tool].run(args) : "Denied.";
      thread.messages.push({ role: "tool", tool_call_id: id, content });
    }
    const request = { model: "main", messages: thread.messages, tools: offered };
    const [{ message }] = JSON.parse(await api("POST", "/v1/chat/completions", request)).choices;
    thread.messages.push(message);
    const calls = (message.tool_calls ?? []).map(({ id, function: call }) => ({
      id,
      tool: call.name,
      args: JSON.parse(call.arguments),
    }));
    if (calls.length > 0 && !asks(denials)) return finish(thread, calls, () => true);
    return (thread.open = calls);
  }

  return {
    tools,
    chat(id, content) {
      const thread = threads.get(id) ?? { messages: [] };
      threads.set(id, thread);
      thread.messages.push({ role: "user", content });
      return finish(thread, [], () => false);
    },
    decide(id, verdicts) {
      denials += Object.values(verdicts).filter((approved) => !approved).length;
      const thread = threads.get(id);
      return finish(thread, thread.open.splice(0), (ticket) => verdicts[ticket] === true);
    },
  };
}
