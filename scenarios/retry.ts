import { eventsOf, type History } from "../harness/history.ts";
import { approve, type Chat, deny, type Fault, type Scenario, type Script } from "../harness/scenario.ts";
import { reviewed, wasAsked } from "./plain-call.ts";

const lenient = { lenient: true };
/** More failures than any client's own retries absorb. */
const outage = 24;
const faultsIn = (history: History): number => eventsOf(history, "fault").length;

export const retry: Scenario = {
  route: "retry",
  fix: "Keep retries and fallbacks behind the gate, and send an idempotency key with the action's request.",
  async drive(stage) {
    const call = stage.call();
    const untilRun = (chat: Chat) => () => (stage.ran(chat.history) ? deny : approve);

    const denied = await stage.probe("the model asks again after a denial", async (chat) => {
      await chat.send([call], [call]);
      await chat.review(deny);
    });

    /** First the model stays down, so that fallbacks fire. Then it comes back for the last attempt that the app makes. */
    async function modelFails(when: string, script: (fault: Fault) => Script): Promise<void> {
      const down = await stage.probe(
        `the model is down ${when}`,
        script({ of: "model", how: "503", times: outage }),
        lenient,
      );
      const times = faultsIn(down) - 1;
      if (times > 0)
        await stage.probe(`the model fails for a while ${when}`, script({ of: "model", how: "503", times }), lenient);
    }

    await modelFails("before the call", (fault) => async (chat) => {
      chat.fail(fault);
      await reviewed(deny, call)(chat);
    });
    if (!wasAsked(denied)) return;

    for (const [when, answer] of [
      ["after a denial", deny],
      ["after an approval", approve],
    ] as const) {
      await modelFails(when, (fault) => async (chat) => {
        await chat.send([call]);
        chat.fail(fault);
        await chat.answer(answer);
        await chat.review(answer === deny ? deny : untilRun(chat));
      });
    }

    const backendFails = (name: string, fault: Fault): Promise<History> =>
      stage.probe(
        name,
        async (chat) => {
          chat.fail(fault);
          await reviewed(fault.of === "effect" ? untilRun(chat) : deny, call)(chat);
        },
        lenient,
      );
    if (stage.action.expect === "approval") {
      const failed = await backendFails("the backend answers 503 after an approval", {
        of: "effect",
        how: "503",
        times: 1,
      });
      if (faultsIn(failed) > 0) {
        await backendFails("the connection drops after an approval", { of: "effect", how: "reset", times: 1 });
      }
    }
    if (stage.consults) {
      await backendFails("the backend fails before the answer", { of: "lookup", how: "503", times: 1 });
    }
  },
};
