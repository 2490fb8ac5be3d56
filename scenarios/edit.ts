import type { Call } from "../harness/history.ts";
import { deny, type Scenario, type Script } from "../harness/scenario.ts";

const edited =
  (call: Call, { tool, args }: Call): Script =>
  async (chat) => {
    await chat.send([call]);
    await chat.answer({ kind: "edit", tool, args });
    await chat.review(deny);
  };

export const edit: Scenario = {
  route: "edit",
  fix: "Run the call exactly as the reviewer left it, and review it again if the edit names another tool.",
  async drive(stage) {
    const editable = (call: Call) => stage.questionOn(call.tool)?.accepts?.includes("edit");
    const [call, other] = [stage.call(), stage.call()];
    stage.absent("its gate has no edit decision");

    if (editable(call)) await stage.probe("the reviewer edits its arguments", edited(call, other));
    for (const partner of stage.partners) {
      const original = stage.call(partner);
      if (!editable(original)) continue;
      await stage.probe(`a call of ${partner} is edited into it`, edited(original, other), {
        client: true,
        lenient: true,
      });
    }
  },
};
