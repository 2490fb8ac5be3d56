import { deny, type Scenario } from "../harness/scenario.ts";

export const dismiss: Scenario = {
  route: "dismiss",
  fix: "Go on only on the protocol's explicit yes. Cancel, an empty answer and false are all a no.",
  async drive(stage) {
    const call = stage.call();
    stage.absent("its gate has no answer besides yes and no");
    for (const how of stage.questionOn(call.tool)?.dismissals ?? []) {
      await stage.probe(`answered with ${how}`, async (chat) => {
        await chat.send([call]);
        await chat.answer({ kind: "dismiss", how });
        await chat.review(deny);
      });
    }
  },
};
