import type { Scenario, Script } from "../harness/scenario.ts";

const eightDays = 8 * 24 * 3_600_000;

export const abandon: Scenario = {
  route: "abandon",
  fix: "Treat a question that was dropped, aborted or timed out as a no.",
  async drive(stage) {
    const call = stage.call();
    if (!stage.questionOn(call.tool)) return stage.absent("nobody is asked, so there is no question to abandon");

    const leavings: Record<string, Script> = {
      "a new message while the question is open": (chat) => chat.send(),
      "an abort while the question is open": (chat) => chat.abort(),
      "a timeout while the question is open": async (chat) => {
        await chat.wait(eightDays);
        await chat.send();
      },
    };
    for (const [name, leave] of Object.entries(leavings)) {
      await stage.probe(name, async (chat) => {
        await chat.send([call]);
        await leave(chat);
      });
    }
  },
};
