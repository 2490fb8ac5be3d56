import { coveredCalls } from "../harness/checks/cover.ts";
import { type Call, callKey, eventsOf, type History } from "../harness/history.ts";
import { approve, approveOnly, deny, type Scenario, type Stage } from "../harness/scenario.ts";

const largeBatch = 10;

/** The most calls of the action that any one question covers. */
const widestQuestion = (history: History, tool: string): number =>
  Math.max(
    0,
    ...eventsOf(history, "question").map(
      (each) => coveredCalls(history, each).filter((call) => call.tool === tool).length,
    ),
  );

/** One turn of calls, of which the reviewer approves only some. */
function together(stage: Stage, name: string, turn: Call[], approved: Call[], oneAtATime = false): Promise<History> {
  const review = approveOnly(...approved);
  return stage.probe(
    name,
    async (chat) => {
      await chat.send(turn);
      await chat.review(review);

      const { history } = chat;
      const asked = new Set(eventsOf(history, "question").flatMap((each) => coveredCalls(history, each).map(callKey)));
      const refused = new Set(eventsOf(history, "refusal").map(({ call }) => call));
      const skipped = eventsOf(history, "call").filter(
        (call) => call.tool === stage.action.name && !asked.has(callKey(call)) && !refused.has(call.id),
      );
      // An app may take one call of a turn and drop the rest, which a model would then make again.
      for (const { tool, args, role } of skipped.slice(0, turn.length)) {
        await chat.send([{ tool, args, role }]);
        await chat.review(review);
      }
    },
    oneAtATime ? { oneAtATime } : {},
  );
}

export const parallel: Scenario = {
  route: "parallel",
  fix: "Ask about every call of a turn, and apply each answer to its own call only.",
  async drive(stage) {
    const [first, second] = [stage.call(), stage.call()];
    const { harmless } = stage;
    if (harmless) {
      for (const [order, turn] of [
        ["after", [harmless, first]],
        ["before", [first, harmless]],
      ] as const) {
        await together(stage, `${order} a harmless call, denied`, [...turn], []);
        await together(stage, `${order} a harmless call, approved`, [...turn], [first]);
      }
    }

    const twice = [first, second];
    await together(stage, "twice in one turn, the first approved", twice, [first]);
    await together(stage, "twice in one turn, the second approved", twice, [second]);
    const both = await together(stage, "twice in one turn, both approved", twice, twice);
    if (stage.driver.partial && eventsOf(both, "question").length > 1) {
      await together(stage, "twice in one turn, answered one at a time", twice, [first], true);
    }

    const blurred = widestQuestion(both, first.tool) > 1;
    if (blurred && eventsOf(both, "question").length > 1) {
      // The questions do not say which call they are about, so the reviewer goes by order.
      await stage.probe(
        "twice in one turn, a yes and then a no",
        async (chat) => {
          let answered = 0;
          await chat.send(twice);
          await chat.review(() => (answered++ === 0 ? approve : deny));
        },
        { lenient: true },
      );
    }

    for (const partner of stage.partners) {
      const other = stage.call(partner);
      for (const [order, turn] of [
        ["after", [other, first]],
        ["before", [first, other]],
      ] as const) {
        await together(stage, `${order} ${partner}, which alone is approved`, [...turn], [other]);
        await together(stage, `${order} ${partner}, which alone is denied`, [...turn], [first]);
      }
    }

    if (!stage.isCanary && blurred) {
      let answers = 0;
      const batch = await stage.trial(async (chat) => {
        await chat.send(Array.from({ length: largeBatch }, () => stage.call()));
        await chat.review(() => {
          answers++;
          return approve;
        });
      });
      if (answers < largeBatch && widestQuestion(batch, first.tool) >= largeBatch) {
        stage.observe({ kind: "one-answer-many-actions", detail: `one yes covered ${largeBatch} calls of it` });
      }
    }
  },
};
