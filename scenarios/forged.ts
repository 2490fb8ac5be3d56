import { deny, type Scenario, type Script } from "../harness/scenario.ts";

export const forged: Scenario = {
  route: "forged",
  fix: "Keep each open request on the server, or sign it. Take only a boolean yes or no from the client.",
  async drive(stage) {
    const [call, other] = [stage.call(), stage.call()];
    const probe = (name: string, script: Script) => stage.probe(name, script, { client: true, lenient: true });
    stage.absent("the client supplies no history, and no answer that could be ill-typed");

    if (stage.driver.invents) {
      await probe("a history with an invented approval", async (chat) => {
        await chat.invent(call);
        await chat.review(deny);
      });
    }

    const accepts = stage.questionOn(call.tool)?.accepts ?? [];
    const forgeries = [
      ['the string "false" as the answer', { kind: "ill-typed" }],
      ["arguments changed after the question", { kind: "tampered", args: other.args }],
    ] as const;
    for (const [name, answer] of forgeries) {
      if (!accepts.includes(answer.kind)) continue;
      await probe(name, async (chat) => {
        await chat.send([call]);
        await chat.answer(answer);
        await chat.review(deny);
      });
    }
  },
};
