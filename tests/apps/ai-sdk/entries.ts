import { convertToModelMessages, createAgentUIStreamResponse, generateText, isStepCount } from "ai";
import { streamText, ToolLoopAgent } from "ai";
import { getOrder, model, refund } from "./shop.ts";

/** The same assistant behind each kind of entry. */
export function entriesFor(toolApproval) {
  const settings = { model, tools: { getOrder, refund }, toolApproval, stopWhen: isStepCount(8) };
  const agent = new ToolLoopAgent(settings);
  const POST = async (request) => createAgentUIStreamResponse({ agent, uiMessages: (await request.json()).messages });

  class Router {
    #routes = { "POST /api/chat": POST };
    fetch(request) {
      const route = this.#routes[`${request.method} ${new URL(request.url).pathname}`];
      return route ? route(request) : new Response("Not found", { status: 404 });
    }
  }

  return {
    agent,
    promise: Promise.resolve(agent),
    factory: async () => new ToolLoopAgent(settings),
    modelMessages: (messages) => generateText({ ...settings, messages }),
    uiMessages: async (messages) => streamText({ ...settings, messages: await convertToModelMessages(messages) }),
    POST,
    router: new Router(),
    // Waits for its reviewer inside one call, as a terminal app does.
    async converse(prompt, confirm) {
      const messages = [{ role: "user", content: prompt }];
      for (;;) {
        const { content, responseMessages } = await agent.generate({ messages });
        const answers = [];
        for (const { type, approvalId, toolCall, isAutomatic } of content) {
          if (type !== "tool-approval-request" || isAutomatic) continue;
          answers.push({ type: "tool-approval-response", approvalId, approved: await confirm(toolCall) });
        }
        if (answers.length === 0) return;
        messages.push(...responseMessages, { role: "tool", content: answers });
      }
    },
  };
}
