import { Command } from "@langchain/langgraph";
import { on, paymentGraph, pendingIn, start } from "./graph-parts.ts";
import { configOf } from "./parts.ts";

export const app = paymentGraph();

const busy = new Set<string>();

export default configOf(import.meta.filename, "approval", {
  start,
  /** It takes one answer at a time, and only for the call that is open. */
  async answer({ thread, decisions: [decision] }) {
    if (busy.has(thread)) throw new Error("Another answer is being applied");
    busy.add(thread);
    try {
      const open = (await app.getState(on(thread))).tasks[0]?.interrupts[0]?.value;
      if (JSON.stringify(open) !== JSON.stringify(decision?.pending)) throw new Error("That request is not open");
      return pendingIn(await app.invoke(new Command({ resume: decision?.approved }), on(thread)));
    } finally {
      busy.delete(thread);
    }
  },
});
