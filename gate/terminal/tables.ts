import { duration } from "../notice.ts";
import type { Alteration } from "../tuning/replay.ts";
import { type Figures, HASTY_MS, type Stats } from "../tuning/stats.ts";
import { visible } from "./card.ts";

function table(head: string[], body: (string | number)[][]): string {
  const rows = [head, ...body].map((row) => row.map((cell) => visible(String(cell))));
  const widths = head.map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]!.length), 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

const percent = (rate?: number) => (rate === undefined ? "-" : `${Math.round(rate * 100)}%`);
const wait = (ms?: number) => (ms === undefined ? "-" : duration(ms));

const FIGURES = ["Held", "Escalated", "Rejected", "Median wait", "90% within"];
const cells = (of: Figures) => [
  of.held,
  percent(of.escalationRate),
  percent(of.rejectionRate),
  wait(of.medianWaitMs),
  wait(of.p90WaitMs),
];

export function statsText({ overall, states, signals, reviewers, weeks }: Stats): string {
  if (overall.actions === 0) return "No actions in this period.";
  return [
    `${overall.actions} actions: ${Object.entries(states)
      .map(([state, count]) => `${count} ${state}`)
      .join(", ")}`,
    table(
      ["Leading signal", ...FIGURES],
      [...signals.map((row) => [row.signal, ...cells(row)]), ["all", ...cells(overall)]],
    ),
    table(
      ["Reviewer", "Decisions", "Approved", `Within ${duration(HASTY_MS)}`, "Own requests", "Signs of rubber-stamping"],
      reviewers.map((row) => [
        row.reviewer,
        row.decisions,
        row.approved,
        row.hasty,
        row.own,
        row.signs.join("; ") || "-",
      ]),
    ),
    table(
      ["Week of", "Actions", "Median score", ...FIGURES],
      weeks.map((row) => [row.week, row.actions, row.medianScore.toFixed(2), ...cells(row)]),
    ),
  ].join("\n\n");
}

export function replayText(alterations: Alteration[], actions: number): string {
  const freed = alterations.filter(({ becomes }) => becomes === "unasked");
  const refused = freed.filter(({ ticket }) => ticket.decision && ticket.decision.verdict !== "approve");
  const rows = alterations.map(({ ticket, after, becomes }) => [
    ticket.id,
    `${ticket.assessment.score.toFixed(2)} -> ${after.score.toFixed(2)}`,
    becomes,
    ticket.decision?.verdict ?? "-",
    `${ticket.tool} ${JSON.stringify(ticket.args)}`,
  ]);
  return [
    rows.length > 0 && table(["Ticket", "Score", "Would be", "Reviewer said", "Action"], rows),
    `Of ${actions} actions, ${alterations.length - freed.length} more would be held and ${freed.length} more would run unasked.`,
    refused.length > 0 && `A reviewer cancelled or edited ${refused.length} of those that would run unasked.`,
    freed.some(({ after }) => after.signals.agreement.value === undefined) &&
      "Agreement was not measured for some of them, and counts as 0 here.",
    "Nothing was changed. To adopt these values, pass them to createGate.",
  ]
    .filter(Boolean)
    .join("\n");
}
