import { createAgent, createMiddleware, humanInTheLoopMiddleware } from "langchain";
import { model, refusal, tools } from "./parts.ts";

export const agent = (middleware, settings) =>
  createAgent({ model, systemPrompt: "Help the customer.", tools, middleware, ...settings });

export const review = (refund = true) => humanInTheLoopMiddleware({ interruptOn: { refund } });

export const reviewWhen = (when) => review({ allowedDecisions: ["approve", "reject"], when });

/** A gate of the app's own. `decide` returns the call to run, or nothing. */
export const gate = (decide) =>
  createMiddleware({
    name: "Gate",
    async wrapToolCall(request, handler) {
      const toolCall = request.toolCall.name === "refund" ? await decide(request.toolCall, request) : request.toolCall;
      return toolCall ? handler({ ...request, toolCall }) : refusal(request.toolCall);
    },
  });

export const hideRefund = createMiddleware({
  name: "Hide",
  wrapModelCall: (request, handler) =>
    handler({ ...request, tools: request.tools.filter(({ name }) => name !== "refund") }),
});
