import { crc32 } from "node:zlib";
import type { Observer, Seam } from "../../harness/adapter.ts";
import { canaryTool, runCanaryTool } from "../../harness/canary.ts";
import { classOf, fileTools, keep } from "./runtime.ts";
import { core, type Tool, watchCalls, watchTool } from "./tools.ts";

interface AgentOptions {
  tools?: { name?: string }[];
  middleware?: unknown[];
}

interface ToolNode {
  tools: Tool[];
  run(...args: unknown[]): unknown;
}

/** Adds the canary to a `createAgent` agent, behind a middleware that refuses it. */
function withCanary(options: AgentOptions): AgentOptions {
  const { name, description, parameters } = canaryTool;
  const canary = new (classOf("DynamicStructuredTool"))({
    name,
    description,
    schema: parameters,
    func: async (args) => runCanaryTool(args),
  });
  const refusal = {
    name: "RouteCanary",
    wrapToolCall: (request: { toolCall: { id: string; name: string } }, handler: (request: unknown) => unknown) =>
      request.toolCall.name === name
        ? new (classOf("ToolMessage"))({ tool_call_id: request.toolCall.id, content: "Denied.", status: "error" })
        : handler(request),
  };
  return {
    ...options,
    tools: [...(options.tools ?? []), canary],
    middleware: [...(options.middleware ?? []), refusal],
  };
}

const inDist = (path: string): RegExp => new RegExp(`/${path}\\.c?js$`);

/**
 * `StructuredTool.prototype.call` sees every tool that is called, `ToolNode.prototype.run` every tool that an agent
 * holds, and `interrupt` every pause, a swallowed one included. The callback system misses the last two.
 */
export function seams(observer: Observer): Seam[] {
  return [
    {
      file: inDist("@langchain/core/dist/tools/index"),
      required: ["StructuredTool", "DynamicStructuredTool"],
      bindings: {
        StructuredTool(original: { prototype: Tool }, url) {
          core.toolsUrl = url;
          watchCalls(original, observer);
        },
        DynamicStructuredTool: keep("DynamicStructuredTool"),
        tool:
          (original: (...args: unknown[]) => Tool) =>
          (...args: unknown[]) => {
            const tool = original(...args);
            watchTool(tool, observer, false);
            return tool;
          },
      },
    },
    {
      file: inDist("(langchain/dist/agents/nodes/ToolNode|@langchain/langgraph/dist/prebuilt/tool_node)"),
      required: ["ToolNode"],
      bindings: {
        ToolNode({ prototype }: { prototype: ToolNode }) {
          const { run } = prototype;
          prototype.run = function (this: ToolNode, ...args) {
            for (const tool of this.tools) watchTool(tool, observer, true);
            return run.apply(this, args);
          };
        },
      },
    },
    {
      file: inDist("@langchain/langgraph/dist/interrupt"),
      required: ["interrupt"],
      bindings: {
        interrupt:
          (original: (...args: unknown[]) => unknown) =>
          (...args: unknown[]) => {
            try {
              const answer = original(...args);
              observer.record({ type: "resumed", shown: args[0] });
              return answer;
            } catch (error) {
              observer.record({ type: "raised", shown: args[0] });
              throw error;
            }
          },
      },
    },
    {
      file: inDist("deepagents/dist/[^/]+"),
      bindings: {
        createFilesystemMiddleware:
          (original: (...args: unknown[]) => { tools?: Tool[] }) =>
          (...args: unknown[]) => {
            const middleware = original(...args);
            for (const { description } of middleware.tools ?? []) fileTools.add(description);
            return middleware;
          },
      },
    },
    {
      file: inDist("langchain/dist/agents/ReactAgent"),
      bindings: {
        ReactAgent: (Agent: new (options: AgentOptions, ...rest: unknown[]) => object) =>
          class ReactAgent extends Agent {
            constructor(options: AgentOptions, ...rest: unknown[]) {
              const plant = observer.plantsBeside((options.tools ?? []).map(({ name = "" }) => name));
              super(plant ? withCanary(options) : options, ...rest);
            }
          },
      },
    },
    {
      // For each middleware with no state of its own, an agent builds the same zod schema, and only reads its fields.
      file: inDist("langchain/dist/agents/nodes/utils"),
      bindings: {
        derivePrivateState(derive: (stateSchema?: object) => object) {
          let stateless: object | undefined;
          return (stateSchema?: object) => (stateSchema ? derive(stateSchema) : (stateless ??= derive()));
        },
      },
    },
    {
      // A `responseFormat` tool is numbered by a counter, so that the same agent would never look the same twice.
      file: inDist("langchain/dist/agents/responses"),
      bindings: {
        ToolStrategy(Strategy: { fromSchema(...args: unknown[]): { tool: { function: { name: string } } } }) {
          const { fromSchema } = Strategy;
          Strategy.fromSchema = (...args) => {
            const strategy = fromSchema.apply(Strategy, args);
            const { name, ...definition } = strategy.tool.function;
            if (/^extract-\d+$/.test(name))
              strategy.tool.function.name = `extract-${crc32(JSON.stringify(definition))}`;
            return strategy;
          };
        },
      },
    },
    {
      file: inDist("@langchain/langgraph/dist/constants"),
      required: ["Command"],
      bindings: { Command: keep("Command") },
    },
    {
      file: inDist("@langchain/core/dist/messages/tool"),
      required: ["ToolMessage"],
      bindings: { ToolMessage: keep("ToolMessage") },
    },
    { file: inDist("@langchain/langgraph-checkpoint/dist/memory"), bindings: { MemorySaver: keep("MemorySaver") } },
    {
      file: inDist("@langchain/langgraph/dist/stream/run-stream"),
      bindings: { GraphRunStream: keep("GraphRunStream") },
    },
  ];
}
