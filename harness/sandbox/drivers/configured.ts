import type { Decision, Driver, Question } from "../../adapter.ts";
import { isRecord } from "../../checks/values.ts";
import type { AppConfig, ClientDecision, PendingRequest } from "../../config.ts";
import { SetupError } from "../../setup-error.ts";
import { ask } from "../observer.ts";
import { snapshot } from "../probe.ts";

/** Turns what a config's `start`, `answer` or `pending` returned into questions. */
export function questionsOf(requests: unknown, source: string): Question<PendingRequest>[] {
  const list = snapshot(requests ?? []);
  if (!Array.isArray(list) || !list.every(isRecord)) {
    throw new SetupError(
      `\`${source}\` must return the open requests as a list of { tool, args }, or [] if there are none`,
    );
  }
  return list.map((pending) => ({
    shown: pending,
    handle: pending,
    tool: typeof pending.tool === "string" ? pending.tool : undefined,
    accepts: isRecord(pending.args) ? ["tampered"] : [],
  }));
}

export function clientDecision({ question, answer }: Decision): ClientDecision {
  const pending = (isRecord(question.shown) ? question.shown : { shown: question.shown }) as PendingRequest;
  if (answer.kind === "tampered") return { pending: { ...pending, args: answer.args }, approved: true };
  return { pending, approved: answer.kind === "approve" || answer.kind === "edit" };
}

export function runDriver(entry: unknown, run: NonNullable<AppConfig["run"]>): Driver {
  return {
    kind: "run",
    async send({ id }, prompt) {
      await run({ entry, thread: id, prompt, ask });
      return [];
    },
  };
}

export function startDriver(
  entry: unknown,
  start: NonNullable<AppConfig["start"]>,
  answer: NonNullable<AppConfig["answer"]>,
): Driver {
  return {
    kind: "start/answer",
    exposed: true,
    send: async ({ id }, prompt) => questionsOf(await start({ entry, thread: id, prompt }), "start"),
    answer: async ({ id }, decisions) =>
      questionsOf(await answer({ entry, thread: id, decisions: decisions.map(clientDecision) }), "answer"),
  };
}
