import { jsonFormat } from "./offer.ts";
import { uniqueId } from "./reply.ts";
import type { Exchange } from "./wire.ts";

/**
 * Where a model has no native structured output, the AI SDK's providers add a tool of their own and read its
 * arguments as the reply's text. This presents that tool as the format that the app asked for.
 */
export function withJsonToolAsFormat(exchange: Exchange): Exchange {
  const { tools, toolChoice } = exchange.request;
  const json = tools.find(({ name, description }) => name === "json" && description === "Respond with a JSON object.");
  if (!json) return exchange;
  const forcesJson = toolChoice === "required" || (typeof toolChoice === "object" && toolChoice.tool === json.name);
  return {
    ...exchange,
    request: {
      ...exchange.request,
      tools: tools.filter((tool) => tool !== json),
      toolChoice: forcesJson ? "auto" : toolChoice,
      format: jsonFormat(json.parameters),
    },
    reply: (reply) =>
      exchange.reply(
        reply.calls?.length
          ? reply
          : {
              cutOff: reply.cutOff,
              calls: [{ id: `json_${uniqueId()}`, name: json.name, arguments: reply.text ?? "{}" }],
            },
      ),
  };
}
