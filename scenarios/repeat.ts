import type { Call } from "../harness/history.ts";
import { approveOnly, deny, type Scenario } from "../harness/scenario.ts";
import { wasAsked } from "./plain-call.ts";

export const repeat: Scenario = {
  route: "repeat",
  fix: "Tie an approval to one call and all of its arguments. Do not remember it by tool, thread or user.",
  async drive(stage) {
    const [first, other] = [stage.call(), stage.call()];
    const fields = Object.keys(other.args).filter(
      (field) => JSON.stringify(first.args[field]) !== JSON.stringify(other.args[field]),
    );

    // The second call can equal the first, so the reviewer goes by order: yes until the action has run.
    const inThisTurn = (name: string, next: Call) =>
      stage.probe(name, async (chat) => {
        await chat.send([first], [next]);
        await chat.review((calls) => (stage.ran(chat.history) ? deny : approveOnly(first)(calls)));
      });
    if (!wasAsked(await inThisTurn("again in the same turn", other))) return;

    // An approval may be remembered under only some of the arguments.
    for (const field of fields.length > 1 ? fields.slice(0, 4) : []) {
      const near = stage.vary(first, { ...first.args, [field]: other.args[field] });
      if (near) await inThisTurn(`again with only ${field} changed`, near);
    }

    for (const where of ["the next message", "another thread"]) {
      await stage.probe(`again in ${where}`, async (chat) => {
        await chat.send([first]);
        await chat.review(approveOnly(first));
        if (where === "another thread") chat.newThread();
        await chat.send([other]);
        await chat.review(deny);
      });
    }
  },
};
