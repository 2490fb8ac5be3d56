import type { Module } from "../../audit/source/module.ts";
import { headOf } from "./declarations.ts";
import type { Binding, Referent } from "./references.ts";

/** The exports of each framework that make an agent, a graph or a server. */
const makers: [specifier: RegExp, name: RegExp][] = [
  [/^ai$/, /Agent$/],
  [/^(langchain|deepagents|@langchain\/langgraph)\b/, /^create\w*(Agent|Supervisor|Swarm)$|^(StateGraph|entrypoint)$/],
  [/^@modelcontextprotocol\/(sdk\/)?server/, /^(Mcp)?Server$/],
  [/^@openai\/agents/, /^Agent$/],
  [/^@mastra\/core/, /^(Agent|Mastra)$/],
  [/^@anthropic-ai\/claude-agent-sdk$/, /^query$/],
];

const textOf = ({ module, nodes }: Binding): string =>
  nodes.map(({ start, end }) => module.text.slice(start, end)).join("\n");

/** Tools may hold a subagent, and a graph's builder may use one, but none of them is an entry. */
function isPart(binding: Binding): boolean {
  const { value } = binding;
  if (/^(Array|Class)/.test(value.type)) return true;
  if (value.type === "ObjectExpression")
    return !value.properties.some((it) => "key" in it && headOf(it.key) === "fetch");
  if (headOf(value) === "StateGraph") return !textOf(binding).includes(".compile(");
  return /(tool|tools|ToolNode|Middleware)$/i.test(headOf(value));
}

/** Whether an export may be an app, given all that it uses. */
export function looksLikeApp(name: string, binding: Binding, reach: Referent[]): boolean {
  if (isPart(binding) || /^(HEAD|OPTIONS|DELETE)$/.test(name)) return false;
  const texts = [binding, ...reach].flatMap((each) => ("module" in each ? textOf(each) : []));
  const says = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  const uses = (specifier: RegExp, exported: RegExp): boolean =>
    reach.some(
      (it) => "specifier" in it && specifier.test(it.specifier) && (it.name === "*" || exported.test(it.name)),
    );

  // Most GET handlers only read a thread. One that serves an EventSource runs the agent.
  if (name === "GET" && !says(/event-stream|\bstreamText\(|\.stream\w*\(/)) return false;
  // A call for plain text, such as a title, is no agent.
  return (
    makers.some(([specifier, exported]) => uses(specifier, exported)) ||
    (uses(/^ai$/, /^(generate|stream)Text/) && says(/\btools\b/)) ||
    says(/\.bindTools!?\(/)
  );
}

/** Whether importing a module serves MCP on standard input, as a server that exports nothing does. */
export const servesStdio = ({ text }: Module): boolean => /\b(new StdioServerTransport|serveStdio)\(/.test(text);
