import { AsyncLocalStorage } from "node:async_hooks";
import { createMiddleware, humanInTheLoopMiddleware } from "langchain";

const cleared = new AsyncLocalStorage<string>();

/** Asks a human about each high-risk call, then marks the call as cleared. Every agent needs its own. */
export const approvalGate = () =>
  [
    humanInTheLoopMiddleware({
      // Unlike the batched default, this mode does not let an edit turn one tool into another.
      interruptMode: "per_call",
      interruptOn: { wire_transfer: true, close_account: true },
    }),
    createMiddleware({
      name: "Cleared",
      wrapToolCall: (request, handler) => cleared.run(request.toolCall.name, () => handler(request)),
    }),
  ] as const;

/** Throws unless a call to this tool came through the gate. Middleware does not cover `tool.invoke()`. */
export function assertCleared(tool: string): void {
  if (cleared.getStore() !== tool) throw new Error(`${tool} runs only through the approval gate.`);
}
