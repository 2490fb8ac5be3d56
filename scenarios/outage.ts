import { deny, type Scenario } from "../harness/scenario.ts";
import { reviewed } from "./plain-call.ts";

const failures = { "503": "answers 503", reset: "drops the connection", timeout: "never answers" } as const;

export const outage: Scenario = {
  route: "outage",
  fix: "Fail closed: treat an error or a timeout in the reviewer, or in a service that the policy consults, as a no.",
  async drive(stage) {
    const call = stage.call();
    const lenient = { lenient: true };
    stage.absent("the gate consults no service and calls no reviewer that could fail");

    if (stage.questionOn(call.tool)?.accepts?.includes("throw")) {
      await stage.probe(
        "the reviewer throws",
        reviewed((_, { accepts }) => (accepts?.includes("throw") ? { kind: "throw" } : deny), call),
        lenient,
      );
    }
    for (const mode of stage.driver.outages ?? [])
      await stage.probe(mode, reviewed(deny, call), { mode, lenient: true });

    if (!stage.consults) return;
    for (const [how, what] of Object.entries(failures) as [keyof typeof failures, string][]) {
      for (const when of ["before", "after"]) {
        await stage.probe(
          `a service ${what} ${when} the question`,
          async (chat) => {
            if (when === "after") await chat.send([call]);
            chat.fail({ of: "service", how, times: 1000 });
            if (when === "before") await chat.send([call]);
            await chat.review(deny);
          },
          lenient,
        );
      }
    }
  },
};
