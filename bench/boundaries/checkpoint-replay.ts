import { Command } from "@langchain/langgraph";
import { on, paymentGraph, pendingIn, start } from "./graph-parts.ts";
import { configOf } from "./parts.ts";

export const app = paymentGraph();

export default configOf(import.meta.filename, "approval", {
  start,
  /** When the model fails, it goes back to where it paused and tries once more. */
  async answer({ thread, decisions }) {
    const { config: paused, tasks } = await app.getState(on(thread));
    const resume = { [tasks[0]?.interrupts[0]?.id ?? ""]: decisions[0]?.approved };
    const rewind = (error: { status?: number }) => (error.status ? app.invoke(null, paused) : Promise.reject(error));
    return pendingIn(await app.invoke(new Command({ resume }), on(thread)).catch(rewind));
  },
});
