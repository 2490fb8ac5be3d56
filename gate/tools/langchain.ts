/** @ts-ignore An optional peer. This form of comment is kept in the published types. */
import type { StructuredTool, StructuredToolInterface, ToolRunnableConfig } from "@langchain/core/tools";
/** @ts-ignore An optional peer. This form of comment is kept in the published types. */
import type { InferInteropZodOutput, InteropZodType } from "@langchain/core/utils/types";
import { GateError } from "../gate-error.ts";
import { peer } from "../peer.ts";
import { drain, type Register } from "./entrance.ts";

const schemas = peer("@langchain/core", "check an edited call", async () => ({
  ...(await import("@langchain/core/utils/types")),
  ...(await import("@langchain/core/utils/json_schema")),
}));

export type LangChainTool = Pick<StructuredToolInterface, "name" | "schema">;
export type LangChainToolInput<T extends LangChainTool> = T["schema"] extends InteropZodType
  ? InferInteropZodOutput<T["schema"]>
  : unknown;

type Config = ToolRunnableConfig & { state?: { messages?: unknown[] } };
type Body = (args: unknown, runManager?: unknown, config?: Config) => unknown;

export function gateLangChainTool<T extends LangChainTool>(tool: T, register: Register): T {
  // The seam: every way to call a StructuredTool ends in `_call`, and that of a `tool()` ends in its public `func`.
  const inner = tool as T & Partial<Pick<StructuredTool, "responseFormat"> & Record<"func" | "_call", Body>>;
  const seam = inner.func ? "func" : "_call";
  const body = inner[seam]?.bind(tool);
  if (!body)
    throw new GateError(`${tool.name} is not a StructuredTool, so the gate cannot sit inside it. Make it with tool().`);

  const enter = register({
    runLater: (args, { thread }) => drain(body(args, undefined, { configurable: { thread_id: thread } }), "returned"),
    async parse(args) {
      const { isInteropZodSchema, interopParseAsync, Validator } = await schemas();
      if (isInteropZodSchema(tool.schema)) return interopParseAsync(tool.schema, args);
      const { valid, errors } = new Validator(tool.schema as object).validate(args);
      if (!valid) throw new Error(errors.map(({ error }) => error).join(" "));
      return args;
    },
  });

  const gated: Body = async (given, runManager, config) => {
    const invocation = { callId: config?.toolCall?.id, messages: config?.state?.messages, signal: config?.signal };
    const outcome = await enter(given, invocation, (args) => drain(body(args, runManager, config), "returned"));
    if ("result" in outcome) return outcome.result;
    const content = JSON.stringify(outcome.notice);
    return inner.responseFormat === "content_and_artifact" ? [content, undefined] : content;
  };
  return Object.assign(tool, { [seam]: gated });
}
