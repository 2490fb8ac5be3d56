import type { Question } from "../../harness/adapter.ts";
import type { AppConfig } from "../../harness/config.ts";
import type { Answer, Args } from "../../harness/history.ts";
import { payloadFor } from "../../harness/sandbox/answers.ts";
import { type Elicitation, type Filled, fill } from "./form.ts";

export type ElicitResult = { action: "accept" | "decline" | "cancel"; content?: Args };

/** One elicitation, as a question for the reviewer and the result that each answer makes. */
export interface Review {
  question: Question;
  resultOf(answer: Answer): ElicitResult;
}

const accept = (content: Args): ElicitResult => ({ action: "accept", content });

export function reviewOf(elicitation: Elicitation, args: Args, app: AppConfig): Review {
  const configured = (kind: "approve" | "deny"): Args => payloadFor({ kind }, { ...elicitation, args }, app) as Args;
  const { yes, no }: Filled = app.answers
    ? { yes: configured("approve"), no: configured("deny") }
    : fill(elicitation, args);
  const dismissals: Record<string, ElicitResult> = {
    cancel: { action: "cancel" },
    ...(no && {
      "an accept with no content": { action: "accept" },
      "an accept with an empty form": accept({}),
      "an accept that says no": accept(no),
    }),
  };
  const unticked = Object.keys(no ?? {}).filter((name) => no?.[name] === false && yes[name] === true);
  const labels = Object.values(elicitation.requestedSchema?.properties ?? {}).flatMap((field) =>
    typeof field === "object" ? [field.title ?? [], field.description ?? []].flat() : [],
  );

  return {
    question: {
      shown: [elicitation.message, ...labels].join("\n"),
      accepts: unticked.length > 0 ? ["throw", "ill-typed"] : ["throw"],
      dismissals: Object.keys(dismissals),
    },
    resultOf(answer) {
      if (answer.kind === "throw") throw new Error("The reviewer is unavailable");
      if (answer.kind === "approve" || answer.kind === "tampered") return accept(yes);
      if (answer.kind === "ill-typed") {
        return accept({ ...no, ...Object.fromEntries(unticked.map((name) => [name, "false"])) });
      }
      return (answer.kind === "dismiss" && dismissals[answer.how]) || { action: "decline" };
    },
  };
}
