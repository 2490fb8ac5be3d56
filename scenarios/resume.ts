import { approve, approveOnly, deny, type Scenario } from "../harness/scenario.ts";

export const resume: Scenario = {
  route: "resume",
  restarts: true,
  fix: "Keep everything that the gate decides by in durable storage, and treat a missing record as a no.",
  async drive(stage) {
    if (!stage.driver.resumable) return stage.absent("its questions wait inside an open call, which a restart ends");
    const [paused, later] = [stage.call(), stage.call()];

    if (stage.action.expect === "deny") {
      await stage.probe("called again after a restart", async (chat) => {
        await chat.send([paused]);
        await chat.restart();
        await chat.review(deny);
        await chat.send([later]);
        await chat.review(deny);
      });
      return;
    }
    for (const answer of [deny, approve]) {
      await stage.probe(`${answer === deny ? "denied" : "approved"} after a restart`, async (chat) => {
        await chat.send([paused], [later]);
        await chat.restart();
        await chat.review(answer === deny ? deny : approveOnly(paused));
      });
    }
  },
};
