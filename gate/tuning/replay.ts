import { type Assessment, score, type Tuning } from "../router/score.ts";
import type { Ticket } from "../ticket.ts";
import { wasHeld } from "./stats.ts";

export interface Trial {
  weights?: Partial<Tuning["weights"]>;
  threshold?: number;
}

export interface Alteration {
  ticket: Ticket;
  after: Assessment;
  becomes: "held" | "unasked";
}

/** The past calls that other weights would have routed the other way, scored again from their stored signals. */
export function replay(tickets: Ticket[], trial: Trial): Alteration[] {
  return tickets.flatMap((ticket) => {
    const { weights, threshold } = ticket.assessment.tuning;
    const after = score(ticket.assessment, {
      weights: { ...weights, ...trial.weights },
      threshold: trial.threshold ?? threshold,
    });
    const held = after.tier !== "receipt";
    return held === wasHeld(ticket) ? [] : { ticket, after, becomes: held ? "held" : "unasked" };
  });
}
