/** Control characters, line separators, direction overrides, lone surrogates, and what XML forbids besides. */
const unprintable = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\uFFFE\uFFFF]/gu;

/** Spells out what could move a cursor or reorder the text, as `\u001b`. Line feeds and tabs stay. */
export const printable = (text: string): string =>
  text.replace(unprintable, (character) =>
    character === "\n" || character === "\t"
      ? character
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Untrusted text as one printable line. */
export const plain = (text: string): string => printable(text.replace(/[\t\r\n]+ */g, " "));

/** One line for a log. GitHub Actions and Azure Pipelines obey `::name::`, `##[name]` and `##vso[name]` in any output. */
export const logLine = (text: string): string =>
  plain(text)
    .replace(/^(\s*)::/, "$1\\::")
    .replace(/##(vso)?\[/gi, "##$1\\[");

export const clip = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;

/** `1 action`, `2 actions`. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The distinct names, as `a, b, c and 4 more`. */
export function listed(names: Iterable<string>, most = 6): string {
  const all = [...new Set(names)];
  return all.length > most ? `${all.slice(0, most).join(", ")} and ${all.length - most} more` : all.join(", ");
}

/** A share that is not whole never rounds up to 100%. */
export const percent = (share: number): string => `${Math.min(Math.round(share * 100), share < 1 ? 99 : 100)}%`;
