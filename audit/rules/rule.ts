import type { Architecture, Holding } from "../architecture.ts";
import type { Handler } from "../handlers.ts";
import type { Fault } from "../model.ts";
import type { Risk } from "../risk.ts";
import type { Site } from "../source/module.ts";

export interface Subject extends Architecture {
  handlers: Handler[];
  /** The team has said which actions are high-risk. */
  designates: boolean;
  isDesignated(holding: Holding): boolean;
}

export interface Hit extends Fault {
  action?: string;
  risk?: Risk;
  initiator?: "user" | "agent";
  /** Other places at which a comment suppresses it. */
  anchors?: Site[];
  /** The harm is small, so by default it does not block a release. */
  slight?: boolean;
}

export type Check = (subject: Subject) => Hit[];

/** Whether a tool must not run unasked. */
export const needsGate = (subject: Subject, holding: Holding): boolean =>
  subject.isDesignated(holding) || holding.behaviour.risk?.does !== undefined;

/** What every finding about a tool says of it. */
export const about = ({ name, tool, behaviour }: Holding): Pick<Hit, "action" | "risk" | "initiator" | "anchors"> => ({
  action: name,
  risk: behaviour.risk,
  initiator: "agent",
  anchors: [tool.site],
});
