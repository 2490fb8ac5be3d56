import { Command } from "@langchain/langgraph";
import { buildAgent } from "#lib/agent";

export async function GET(request: Request) {
  const { threadId, content, allowTool } = Object.fromEntries(new URL(request.url).searchParams);
  const agent = buildAgent();
  const config = { configurable: { thread_id: threadId }, streamMode: "updates" };

  async function* events() {
    yield ": connected\n\n";
    try {
      const resume = allowTool === "allow" ? { action: "continue" } : { action: "update", data: {} };
      const input = allowTool ? new Command({ resume }) : { messages: [{ role: "user", content }] };
      for await (const { agent: said, __interrupt__: [pause] = [] } of await agent.stream(input, config)) {
        if (said) yield `data: ${JSON.stringify({ type: "ai", text: said.messages[0].text })}\n\n`;
        if (pause)
          yield `data: ${JSON.stringify({ type: "approval", id: pause.id, calls: pause.value.toolCalls })}\n\n`;
      }
      yield "event: done\ndata: {}\n\n";
    } catch (error) {
      yield `event: error\ndata: ${JSON.stringify({ message: error.message })}\n\n`;
    }
  }

  const body = ReadableStream.from(events()).pipeThrough(new TextEncoderStream());
  return new Response(body, { headers: { "content-type": "text/event-stream" } });
}
