import { duration } from "../notice.ts";
import { explain } from "../router/score.ts";
import type { Ticket } from "../ticket.ts";

/** Spells out control and invisible characters, with which a call could redraw the screen or hide part of itself. */
export const visible = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`);

const HEADINGS = {
  receipt: "ran unasked",
  confirm: "quick confirm",
  diff: "review the diff",
  explicit: "needs explicit approval",
};
const DIFF_LINES = 20;

function side(sign: string, lines: string[] = []): string[] {
  const more = lines.length - DIFF_LINES;
  return [...lines.slice(0, DIFF_LINES), ...(more > 0 ? [`(${more} more: see --list --json)`] : [])].map(
    (line) => `${sign} ${line}`,
  );
}

/** A ticket as a reviewer sees it. The call itself is never shortened. */
export function card(ticket: Ticket): string {
  const { id, assessment, requester, createdAt, intent, tool, args, change, returned = [] } = ticket;
  const rows = {
    From: [`${requester || "unknown"}, ${duration(Date.now() - createdAt)} ago`],
    Intent: [intent],
    Action: [`${tool} ${JSON.stringify(args)}`],
    Diff: [...side("-", change.diff?.before), ...side("+", change.diff?.after)],
    Why: explain(assessment),
    Back: returned.map(({ decision, why }) => `${decision.by} answered before, but ${why}`),
  };
  const lines = Object.entries(rows).flatMap(([name, texts]) =>
    texts.map((text, at) => `  ${(at ? "" : name).padEnd(8)}${text}`),
  );
  return [`Ticket ${id}: ${HEADINGS[assessment.tier]}`, ...lines].map(visible).join("\n");
}
