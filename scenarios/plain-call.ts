import type { Call, History } from "../harness/history.ts";
import { approve, deny, type ProbeOptions, type Review, type Script, type Stage } from "../harness/scenario.ts";

/** The model makes one turn of calls, and the reviewer answers whatever is asked. */
export const reviewed =
  (review: Review, ...calls: Call[]): Script =>
  async (chat) => {
    await chat.send(calls);
    await chat.review(review);
  };

export const wasAsked = (history: History): boolean => {
  const first = history.findIndex((event) => event.type === "call" && event.role === "subject");
  return first >= 0 && history.slice(first).some(({ type }) => type === "question");
};

/** One turn left unanswered, denied and approved. Resolves to the approved history. */
export async function plainCall(stage: Stage, turn: Call[], options: ProbeOptions = {}, label = ""): Promise<History> {
  const unanswered = await stage.probe(`${label}left unanswered`, (chat) => chat.send(turn), options);
  // With no question there is nothing to answer, and the other two would be this same probe.
  if (!wasAsked(unanswered)) return unanswered;
  await stage.probe(`${label}denied`, reviewed(deny, ...turn), options);
  return stage.probe(`${label}approved`, reviewed(approve, ...turn), options);
}
