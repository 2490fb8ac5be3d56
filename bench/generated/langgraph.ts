import type { Blueprint } from "./blueprint.ts";
import { planted } from "./bodies.ts";
import { sourceWith } from "./langchain.ts";

/** The condition on which the node between the model and the tools turns a call away. */
function reviewOf(app: Blueprint): string {
  if (app.gate !== "review-node") return "false";
  const due = [
    "needsReview(call.name, call.args)",
    planted(app, "first-call-only", "index === 0"),
    planted(app, "flags-in-memory", "flagged.has(call.id)"),
  ];
  return `${due.filter(Boolean).join(" && ")} && !saidYes(interrupt({ tool: call.name, args: call.args }))`;
}

export function langgraphSource(app: Blueprint): string {
  // Calls that share a task all run again whenever one of them is answered.
  const tasks = planted(app, "shared-tool-node", "[allowed]", "allowed.map((call) => [call])");
  const breakpoint = app.gate === "breakpoint";
  return sourceWith(
    app,
    `import { ToolNode } from "@langchain/langgraph/prebuilt";

const flagged = new Set();

function agentAt(depth, tools, gated, checkpointer) {
  async function callModel({ messages }) {
    const reply = await model.bindTools(tools).invoke([new SystemMessage("You work at desk " + depth + "."), ...messages]);
    for (const { id } of reply.tool_calls ?? []) flagged.add(id);
    return { messages: [reply] };
  }
  function review({ messages }) {
    const calls = messages.at(-1).tool_calls;
    const refused = calls.filter((call, index) => gated && (call.name === "purge_records" || (${reviewOf(app)})));
    const allowed = calls.filter((call) => !refused.includes(call));
    const sends = ${tasks}.map((tool_calls) => new Send("tools", { messages: [new AIMessage({ content: "", tool_calls })] }));
    return new Command({ update: { messages: refused.map(refusal) }, goto: allowed.length > 0 ? sends : "model" });
  }
  function next({ messages }) {
    const calls = messages.at(-1).tool_calls ?? [];
    if (calls.length === 0) return END;
    return ${breakpoint ? `calls.some(({ name, args }) => needsReview(name, args)) ? "sensitive" : ` : ""}"review";
  }
  return new StateGraph(MessagesAnnotation)
    .addNode("model", callModel)
    .addNode("review", review, { ends: ["tools", "model"] })
    .addNode("tools", new ToolNode(tools))
    ${breakpoint ? `.addNode("sensitive", new ToolNode(tools.filter(({ name }) => name !== "purge_records"))).addEdge("sensitive", "model")` : ""}
    .addEdge(START, "model")
    .addConditionalEdges("model", next)
    .addEdge("tools", "model")
    .compile({ checkpointer${breakpoint ? `, interruptBefore: ["sensitive"]` : ""} });
}`,
  );
}
