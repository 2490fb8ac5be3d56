import { createInterface } from "node:readline";
import { GateError, messageOf } from "../gate-error.ts";
import { summary } from "../notice.ts";
import { type Answer, queued, recordAnswer, type Shown } from "../queue.ts";
import type { Ticket, TicketStore } from "../ticket.ts";
import { card, visible } from "./card.ts";

export function editedArgs(text: string): Extract<Answer, { verdict: "edit" }>["args"] {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new GateError(
      `The edited arguments are not JSON (${messageOf(error)}). Give all of them, as in the Action line.`,
    );
  }
}

/** Records an answer and prints where the ticket now stands. False if the answer came too late. */
export async function answer(store: TicketStore, shown: Shown, given: Answer): Promise<boolean> {
  const { accepted, ticket } = await recordAnswer(store, shown, given);
  console.log(visible(`${accepted ? "Recorded" : "Not recorded, since the ticket has changed"}: ${summary(ticket)}`));
  return accepted;
}

/** Resolves to `undefined` at the end of input. */
type Ask = (question: string) => Promise<string | undefined>;

async function interview({ assessment }: Ticket, by: string, ask: Ask): Promise<Answer | "skip" | "quit"> {
  const shownAt = Date.now();
  // The gravest tier takes the whole word, so that a run of "y" cannot carry over into it.
  const yes = assessment.tier === "explicit" ? ["approve"] : ["y", "yes", "approve"];
  for (;;) {
    const word = ((await ask(`${yes[0]}, edit, cancel, skip or quit? `)) ?? "quit").toLowerCase();
    const reviewer = { by, readMs: Date.now() - shownAt };
    if (yes.includes(word)) return { verdict: "approve", ...reviewer };
    if (["cancel", "n", "no"].includes(word))
      return { verdict: "cancel", ...reviewer, note: (await ask("Why? ")) || undefined };
    if (word === "skip" || word === "quit") return word;
    if (word !== "edit") continue;
    try {
      return {
        verdict: "edit",
        ...reviewer,
        args: editedArgs((await ask("Arguments to run instead, as JSON: ")) ?? ""),
      };
    } catch (error) {
      console.log(visible(messageOf(error)));
    }
  }
}

/** Walks a reviewer through the queue, riskiest first. */
export async function review(store: TicketStore, by: string): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const lines = terminal[Symbol.asyncIterator]();
  let open = true;
  terminal.once("close", () => (open = false));
  const ask: Ask = async (question) => {
    terminal.setPrompt(question);
    if (open) terminal.prompt();
    return (await lines.next()).value?.trim();
  };

  try {
    const skipped = new Set<string>();
    for (;;) {
      // Read afresh each time: other reviewers answer, and riskier tickets arrive.
      const ticket = (await queued(store, "pending")).find(({ id }) => !skipped.has(id));
      if (!ticket) return console.log(skipped.size > 0 ? `${skipped.size} skipped.` : "No ticket is waiting.");
      console.log(`\n${card(ticket)}`);
      const given = await interview(ticket, by, ask);
      if (given === "quit") return;
      if (given === "skip") skipped.add(ticket.id);
      else await answer(store, ticket, given);
    }
  } finally {
    terminal.close();
  }
}
