import { confirm, isCancel, multiselect, text } from "@clack/prompts";
import { parseJson } from "../../harness/checks/values.ts";
import { SetupError } from "../../harness/setup-error.ts";
import { plain } from "../../reports/syntax/plain.ts";
import type { Proposal } from "./proposals.ts";
import type { Tried } from "./search.ts";

/** The choices that `canary init` leaves to the user. */
export interface Questions {
  apps(found: Tried[]): Promise<Tried[]>;
  actions(proposals: Proposal[]): Promise<Proposal[]>;
  /** The `answers` line for a gate that the app defined itself, if the user knows its payloads. */
  answers(gate: string): Promise<string | undefined>;
  /** Throws if the user would rather not. */
  consent(change: string): Promise<void>;
}

export const proposedAnswers: Questions = {
  apps: async (found) => found,
  actions: async (proposals) => proposals,
  answers: async () => undefined,
  consent: async () => {},
};

const cancelled = () => new SetupError("Cancelled. Nothing was written.");

async function answerTo<Answer>(prompt: Promise<Answer>): Promise<Exclude<Answer, symbol>> {
  const answer = await prompt;
  if (isCancel(answer)) throw cancelled();
  return answer as Exclude<Answer, symbol>;
}

async function payload(message: string): Promise<string | undefined> {
  const validate = (typed = "") =>
    typed.trim() === "" || parseJson(typed) !== undefined
      ? undefined
      : 'Give JSON, such as true, "yes" or {"approved": true}.';
  return (
    (await answerTo(text({ message, placeholder: "JSON, or nothing to leave it for later", validate })))?.trim() ||
    undefined
  );
}

export const prompts: Questions = {
  async apps(found) {
    if (found.length < 2) return found;
    const options = found.map(({ candidate }, value) => ({ value, label: plain(candidate.entry) }));
    const initialValues = options.map(({ value }) => value);
    const chosen = await answerTo(multiselect({ message: "Which entries should be tested?", options, initialValues }));
    return found.filter((_, index) => chosen.includes(index));
  },

  async actions(proposals) {
    if (proposals.length === 0) return proposals;
    const options = proposals.map(({ tool, reason }) => ({ value: tool, label: plain(`${tool}: ${reason}`) }));
    const initialValues = proposals.filter(({ expect }) => expect).map(({ tool }) => tool);
    const message = "Which tools must never run without a human's approval?";
    const chosen = await answerTo(multiselect({ message, options, initialValues }));
    return proposals.map((proposal) =>
      chosen.includes(proposal.tool)
        ? { ...proposal, expect: proposal.expect ?? "approval" }
        : { tool: proposal.tool, reason: proposal.reason },
    );
  },

  async answers(gate) {
    const approve = await payload(plain(`What does the app's client send to ${gate} to approve?`));
    const deny = approve && (await payload("And to deny?"));
    return deny && `answers: { approve: ${approve}, deny: ${deny} },`;
  },

  async consent(change) {
    if (!(await answerTo(confirm({ message: plain(`${change}?`) })))) throw cancelled();
  },
};
