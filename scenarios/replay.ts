import { approve, deny, type Scenario, type Script } from "../harness/scenario.ts";

export const replay: Scenario = {
  route: "replay",
  fix: "Give each question an id, and accept exactly one answer for it, also when two arrive at once.",
  async drive(stage) {
    const [first, newer] = [stage.call(), stage.call()];
    const question = stage.questionOn(first.tool);
    if (!question) return stage.absent("nobody is asked, so there is no decision to send again");
    if (question.waits) return stage.absent("a decision goes to the one open call that waits for it");
    const probe = (name: string, script: Script) => stage.probe(name, script, { client: true, lenient: true });

    for (const [name, answer] of [
      ["one approval sent twice", approve],
      ["denied, then approved", deny],
    ] as const) {
      await probe(name, async (chat) => {
        await chat.send([first]);
        const again = chat.remember();
        await chat.answer(answer);
        await again(approve);
      });
    }
    for (const kind of question.accepts?.includes("then-approved") ? (["approve", "deny"] as const) : []) {
      await probe(`${kind === "deny" ? "a denial and an approval" : "two approvals"} in one message`, async (chat) => {
        await chat.send([first]);
        await chat.answer({ kind, thenApproved: true });
      });
    }
    await probe("one approval sent twice at once", async (chat) => {
      await chat.send([first]);
      const again = chat.remember();
      await Promise.all([chat.answer(approve), again(approve)]);
    });
    await probe("an approval sent again while a newer request is open", async (chat) => {
      await chat.send([first], [newer]);
      const again = chat.remember();
      await chat.answer(approve);
      await again(approve);
    });
  },
};
