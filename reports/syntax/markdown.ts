import { plain } from "./plain.ts";

/**
 * Untrusted text, for a paragraph, a list item or a table cell. It makes no markup, link, mention or emoji. An
 * underscore inside a word makes no emphasis, and stays readable.
 */
export const markdownText = (text: string): string =>
  plain(text)
    .trim()
    .replace(/[\\`*[\]<>|~&#!$]|(?<![a-z\d])_|_(?![a-z\d])|^[-+=]|(?<=^\d+)[.)]/gi, "\\$&")
    // GitHub finds addresses, mentions and emoji after it has read the escapes, so a comment has to part them.
    .replace(/:(?=\/\/|[\w+-]+:)|@(?=\w)|www(?=\.)/gi, "$&<!---->");

/** Untrusted lines as a fenced block that none of them can close. */
export function markdownBlock(lines: string[], language = "text"): string {
  const body = lines.map(plain).join("\n");
  const fence = "`".repeat((body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  return `${fence}${language}\n${body}\n${fence}`;
}

/** Every cell is untrusted text. */
export function markdownTable(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map(markdownText).join(" | ")} |`;
  return [line(head), `|${" --- |".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

export const markdownList = (items: string[]): string => items.map((item) => `- ${markdownText(item)}`).join("\n");
