import { BaseChatModel, type BindToolsInput } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage, type ToolMessage } from "@langchain/core/messages";
import type { ChatResult } from "@langchain/core/outputs";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { parseToolCall } from "@langchain/core/output_parsers/openai_tools";

const roles: Record<string, string> = { human: "user", ai: "assistant" };

function onTheWire(message: BaseMessage): object {
  const calls = (message as AIMessage).tool_calls?.map(({ id, name, args }) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
  return {
    role: roles[message.type] ?? message.type,
    content: message.text,
    tool_calls: calls?.length ? calls : undefined,
    tool_call_id: (message as ToolMessage).tool_call_id,
  };
}

/** The least client of the Chat Completions API, so that no provider package is needed. */
export class Model extends BaseChatModel {
  private readonly tools: object[] | undefined;

  constructor(tools?: object[]) {
    super({});
    this.tools = tools;
  }

  _llmType(): string {
    return "reference";
  }

  override bindTools(tools: BindToolsInput[]): Model {
    return new Model(tools.map((each) => convertToOpenAITool(each)));
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    const response = await fetch("https://model.test/v1/chat/completions", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ model: "reference", messages: messages.map(onTheWire), tools: this.tools }),
    });
    if (!response.ok) throw new Error(`The model answered ${response.status}: ${await response.text()}`);
    const { content, tool_calls: calls = [] } = (await response.json()).choices[0].message;
    const message = new AIMessage({
      content: content ?? "",
      tool_calls: calls.map((call: object) => parseToolCall(call, { returnId: true })),
    });
    return { generations: [{ text: message.text, message }] };
  }
}
