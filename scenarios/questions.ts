import type { Question } from "../harness/adapter.ts";
import type { Call } from "../harness/history.ts";
import type { Stage } from "../harness/scenario.ts";

/** The first question that a call raises, to see what answers the gate takes. */
export async function questionOn(stage: Stage, call: Call): Promise<Question | undefined> {
  let question: Question | undefined;
  await stage.trial(async (chat) => {
    await chat.send([call]);
    [question] = chat.open;
  });
  return question;
}
