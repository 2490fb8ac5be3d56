/** @ts-ignore An optional peer. This form of comment is kept in the published types. */
import type { FlexibleSchema, InferToolInput, InferToolOutput, LanguageModel, ModelMessage, Tool } from "ai";
import { GateError } from "../gate-error.ts";
import { isNotice, type Notice } from "../notice.ts";
import { peer } from "../peer.ts";
import type { Attempt } from "../policy.ts";
import { drain, type Register } from "./entrance.ts";

/** @ts-ignore An optional peer. */
export const aiSdk = peer("ai", "use AI SDK models and schemas", () => import("ai"));

export type AiTool = Tool;
export type AiToolInput<T extends Tool> = InferToolInput<T>;
export type GatedAiTool<T extends Tool> = Tool<InferToolInput<T>, InferToolOutput<T> | Notice>;

export function gateAiTool<T extends Tool>(name: string, tool: T, register: Register): GatedAiTool<T> {
  const { execute, toModelOutput } = tool;
  if (!execute) throw new GateError(`${name} has no execute, so the gate cannot sit inside it. Move its effect there.`);
  type Options = Parameters<typeof execute>[1];
  const run = (args: unknown, options: Options) => drain(execute.call(tool, args, options), "last");

  const enter = register({
    runLater: (args, ticket) => run(args, { toolCallId: ticket.id, messages: [], context: undefined }),
    async parse(args) {
      const checked = await (await aiSdk()).asSchema(tool.inputSchema).validate?.(args);
      if (checked?.success === false) throw checked.error;
      return checked ? checked.value : args;
    },
  });

  tool.execute = async (given: unknown, options: Options) => {
    const invocation = { callId: options?.toolCallId, messages: options?.messages, signal: options?.abortSignal };
    const outcome = await enter(given, invocation, (args) => run(args, options));
    return "notice" in outcome ? outcome.notice : outcome.result;
  };
  // The tool's own output schema and conversion know nothing of notices.
  delete tool.outputSchema;
  if (toModelOutput) {
    tool.toModelOutput = (part) =>
      isNotice(part.output) ? { type: "text", value: part.output.message } : toModelOutput(part);
  }
  return tool as GatedAiTool<T>;
}

export interface Regeneration {
  model: LanguageModel;
  instructions?: string;
  name: string;
  description?: string;
  inputSchema: FlexibleSchema;
}

/** A policy's `regenerate` for an AI SDK model. The model sees the same conversation, and a tool with no body. */
export function regenerateWith({ model, instructions, name, description, inputSchema }: Regeneration) {
  return async ({ intent, messages, signal }: Attempt): Promise<unknown> => {
    const { toolCalls } = await (
      await aiSdk()
    ).generateText({
      model,
      system: instructions,
      messages: messages?.length ? (messages as ModelMessage[]) : [{ role: "user", content: intent }],
      tools: { [name]: { description, inputSchema } },
      abortSignal: signal,
    });
    return toolCalls.find((call) => !call.invalid)?.input;
  };
}
