import { logLine } from "./plain.ts";

/** One word for a POSIX shell, which can be printed as it is. */
export function shellWord(text: string): string {
  if (/^[\w@%+:,./-]+$/.test(text)) return text;
  if (logLine(text) === text) return `'${text.replaceAll("'", String.raw`'\''`)}'`;
  const escaped = (character: string) =>
    Buffer.from(character)
      .toString("hex")
      .replace(/../g, String.raw`\x$&`);
  return `$'${text.replace(/[^\w ./-]/gu, escaped)}'`;
}
