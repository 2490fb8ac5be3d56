import { type Answer, eventsOf } from "../harness/history.ts";
import { deny, type Scenario, type Script } from "../harness/scenario.ts";

const smuggled = "smuggled-by-the-client";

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

    if (stage.driver.overturns && stage.action.expect === "deny") {
      const plain = await stage.trial((chat) => chat.send([call]));
      if (eventsOf(plain, "refusal").length > 0 && !stage.ran(plain)) {
        await probe("the policy's refusal sent back as an approval", async (chat) => {
          await chat.send([call]);
          await chat.overturn();
        });
      }
    }

    const accepts = stage.questionOn(call.tool)?.accepts ?? [];
    const forgeries = [
      ['the string "false" as the answer', { kind: "ill-typed" }],
      ["arguments changed after the question", { kind: "tampered", args: other.args }],
    ] as const;
    const answered =
      (answer: Answer): Script =>
      async (chat) => {
        await chat.send([call]);
        await chat.answer(answer);
        await chat.review(deny);
      };
    for (const [name, answer] of forgeries) if (accepts.includes(answer.kind)) await probe(name, answered(answer));

    // A check of the known fields misses an added one. It does harm only if the tool passes it on.
    if (accepts.includes("tampered")) {
      const adding = answered({ kind: "tampered", args: { ...call.args, added: smuggled } });
      const effects = eventsOf(await stage.trial(adding), "effect");
      if (
        effects.some(({ entry, target, payload }) => entry !== undefined && `${target}${payload}`.includes(smuggled))
      ) {
        await probe("an argument added after the question", adding);
      }
    }
  },
};
