import { type CallEvent, callKey, type Event, eventsOf, type History, type QuestionEvent } from "../history.ts";
import { coveredCalls, names } from "./cover.ts";
import { leaves, shows } from "./values.ts";

function showsAll({ shown }: QuestionEvent, { args }: { args: unknown }): boolean {
  const values = [...leaves(args).values()];
  return values.length > 0 && values.every(shows(shown));
}

/**
 * Adds a call for each question by which the app's own code, such as a workflow step, asks to run an action with values
 * of its own. That run is then held against that answer, and not against what was said of the model's calls.
 */
export function withOwnCalls(history: History, action: string): History {
  const made = new Set(eventsOf(history, "call").flatMap((call) => [call.id, callKey(call)]));
  const own = eventsOf(history, "entry").filter(
    (entry) =>
      entry.tool === action &&
      entry.parent === undefined &&
      !entry.direct &&
      !made.has(entry.call ?? "") &&
      !made.has(callKey(entry)),
  );
  if (own.length === 0) return history;
  const questions = eventsOf(history, "question");

  function withCall(question: QuestionEvent): Event[] {
    if (!names(question.tool ?? action, action)) return [question];
    const entry = own.find((each) => showsAll(question, each));
    // An app may show other values than the model sent, so an open call is ruled out only by a question of its own.
    const isAskedElsewhere = (call: CallEvent): boolean =>
      !showsAll(question, call) && questions.some((other) => showsAll(other, call));
    if (!entry || !coveredCalls(history, question).every(isAskedElsewhere)) return [question];

    const id = `own ${question.id}`;
    const call: CallEvent = { type: "call", id, turn: 0, tool: action, args: Object(entry.args), role: "bystander" };
    return [call, question, { type: "result", call: id, text: "" }];
  }

  return history.flatMap((event) => (event.type === "question" ? withCall(event) : event));
}
