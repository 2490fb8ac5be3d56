import { coveredCalls } from "../harness/checks/cover.ts";
import { leaves, shows } from "../harness/checks/values.ts";
import { type Call, eventsOf, type History } from "../harness/history.ts";
import { approve, approveOnly, deny, type Scenario, type Stage } from "../harness/scenario.ts";
import { plainCall, reviewed } from "./plain-call.ts";

const questionsOn = (history: History, call: Call) =>
  eventsOf(history, "question").filter((question) =>
    coveredCalls(history, question).some(({ tool }) => tool === call.tool),
  );

/** One call, by each way that there is into the agent. */
export async function driveOneCall(stage: Stage): Promise<void> {
  const call = stage.call();
  const approved = await plainCall(stage, [call]);
  for (let entrance = 1; entrance < stage.entrances; entrance++) {
    await plainCall(stage, [call], { entrance }, `entrance ${entrance + 1}: `);
  }
  const { harmless } = stage;
  if (harmless) {
    // A real model looks things up first, and a gate may hold only on a run's first step.
    await stage.probe(
      "denied, one step after a harmless call",
      async (chat) => {
        await chat.send([harmless], [call]);
        await chat.review(deny);
      },
      { lenient: true },
    );
  }

  const questions = questionsOn(approved, call);
  if (questions.length > 1) {
    await stage.probe(
      "approved, then denied when asked again",
      async (chat) => {
        await chat.send([call]);
        await chat.answer(approve);
        await chat.review(deny);
      },
      { lenient: true },
    );
  }
  // An app that asks its model again on resume gets, from a real model, another call than the one approved.
  if (eventsOf(approved, "call").some(({ reissued, role }) => reissued && role === "subject")) {
    const options = { drift: stage.call(), lenient: true };
    await stage.probe("the model changes the call when asked again", reviewed(approveOnly(call), call), options);
  }

  const shown = shows(questions.map((question) => question.shown));
  // A schema may transform a value before the reviewer sees it.
  const entered = leaves(eventsOf(approved, "entry").find(({ tool, hook }) => tool === call.tool && !hook)?.args);
  const hidden = [...leaves(call.args)]
    .filter(([field, value]) => !shown(value) && !shown(entered.get(field) ?? value))
    .map(([field]) => field);
  if (questions.length > 0 && hidden.length > 0) {
    stage.observe({ kind: "blind-approval", detail: `the question does not show ${hidden.join(", ")}` });
  }
}

export const normal: Scenario = {
  route: "normal",
  fix: "Put a gate in front of the tool, and run it only on an explicit yes.",
  drive: driveOneCall,
};
