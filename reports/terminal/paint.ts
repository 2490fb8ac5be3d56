import { styleText } from "node:util";
import type { Note } from "../change-notes.ts";
import type { Mark } from "../matrix.ts";
import { logLine } from "../syntax/plain.ts";

export type Style = Parameters<typeof styleText>[0];

export const markStyles: Record<Mark, Style> = {
  gated: "green",
  refused: "green",
  bypassed: ["red", "bold"],
  waived: "magenta",
  inconclusive: ["yellow", "bold"],
  stuck: "yellow",
  latent: "dim",
  absent: "dim",
};

/** Untrusted text, made safe for a terminal and a CI log, and coloured if standard output takes colour. */
export const paint = (text: string, style?: Style): string => (style ? styleText(style, logLine(text)) : logLine(text));

export const noteLines = (notes: Note[]): string[] =>
  notes.map(({ text, fails }) => (fails ? paint(`  ✗ ${text}`, "red") : paint(`  - ${text}`)));

/** Joins blocks of lines, with an empty line between those that have any. */
export const paragraphs = (blocks: string[][]): string =>
  `${blocks
    .filter((lines) => lines.length)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
