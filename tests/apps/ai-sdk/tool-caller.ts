import { tool, ToolLoopAgent } from "ai";
import { z } from "zod";
import { getOrder, model, refund } from "./shop.ts";

/** A local tool caller, as code mode is one. */
const script = (tools) =>
  tool({
    description: "Run JavaScript, in which `await tools.NAME(input)` calls a tool",
    inputSchema: z.object({ js: z.string() }),
    execute({ js }, options) {
      const api = Object.entries(tools).map(([name, each]) => [name, (input) => each.execute(input, options)]);
      return new Function("tools", `return (async () => { ${js} })()`)(Object.fromEntries(api));
    },
  });

const agentWith = (callers) =>
  new ToolLoopAgent({
    model,
    tools: { code: { ...script({}), experimental_toolCaller: { type: "local", bind: script } }, getOrder, refund },
    experimental_toolCallers: callers,
    toolApproval: { refund: "user-approval" },
  });

export const callerReads = agentWith({ getOrder: ["code"] });
export const callerRefunds = agentWith({ getOrder: ["code"], refund: ["code", "AI_SDK_DIRECT_TOOL_CALL"] });
export const callerOnly = agentWith({ getOrder: ["code"], refund: ["code"] });
