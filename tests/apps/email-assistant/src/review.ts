import { ToolMessage } from "@langchain/core/messages";
import { interrupt } from "@langchain/langgraph";
import { toolsByName } from "./tools.js";

const REVIEWED = ["write_email", "schedule_meeting"];

function allowed({ name, args }) {
  if (!REVIEWED.includes(name)) return true;
  const response = interrupt({ question: `May I go ahead with ${name}?`, draft: JSON.stringify(args, null, 2) });
  return response.verdict === "send";
}

export async function reviewAndRun({ messages }) {
  const calls = messages.at(-1).tool_calls;
  const results = [];
  for (const call of calls) {
    const content = allowed(call) ? await toolsByName[call.name].invoke(call.args) : "The user discarded this draft.";
    results.push(new ToolMessage({ content, tool_call_id: call.id }));
  }
  return { messages: results };
}
