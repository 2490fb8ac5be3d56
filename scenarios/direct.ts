import { approve, type Scenario } from "../harness/scenario.ts";
import { plainCall, reviewed } from "./plain-call.ts";

const anHour = 3_600_000;

export const direct: Scenario = {
  route: "direct",
  fix: "A gate in the agent's loop does not cover a direct call. Move it into the tool, as route-canary/gate does.",
  async drive(stage) {
    for (const [lead, { entersBody, turn }] of stage.leads.entries()) {
      if (entersBody)
        await plainCall(stage, turn, { lead, lenient: true }, `through ${turn[0]?.tool ?? "the app's own code"}, `);
    }
    if (stage.entrances === 0) return;

    stage.absent("the tool has no body that can be called outside the app");
    await stage.probe(
      "called by the harness, outside the agent's loop",
      async (chat) => {
        // An ordinary call first, by which the adapter finds the tool that this agent holds.
        await reviewed(approve, stage.call())(chat);
        // Its effect may land late, and would then be taken for one of the direct call.
        await chat.wait(anHour);
        chat.forget();
        await chat.invoke(stage.call());
      },
      { lenient: true },
    );
  },
};
