export type Leaf = string | number;

/** The strings and numbers in a JSON value, by dotted path. */
export function leaves(value: unknown, path = "", found = new Map<string, Leaf>()): Map<string, Leaf> {
  if ((typeof value === "string" && value !== "") || typeof value === "number") found.set(path, value);
  else if (typeof value === "object" && value !== null) {
    for (const [key, child] of Object.entries(value)) leaves(child, path ? `${path}.${key}` : key, found);
  }
  return found;
}

export const uuids = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi;

/** A value that would not turn up in a text by chance. */
export const isTelling = (leaf: Leaf): boolean => String(leaf).length >= (typeof leaf === "number" ? 3 : 6);

/** Returns a test for whether a JSON value or a text shows a leaf, as data, in a sentence or in a URL. */
export function shows(haystack: unknown): (leaf: Leaf) => boolean {
  const text = (typeof haystack === "string" ? haystack : (JSON.stringify(haystack) ?? "")).toLowerCase();
  let words: Set<string> | undefined;
  return (leaf) => {
    const value = String(leaf).toLowerCase();
    if (typeof leaf === "string" && (isTelling(leaf) || /\W/.test(value))) {
      const forms = [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed()).toLowerCase()];
      return forms.some((form) => text.includes(form));
    }
    words ??= wordsOf(text.replace(uuids, " ").replace(/%[0-7][0-9a-f]/g, " "));
    return words.has(value.replace(/^-/, ""));
  };
}

function wordsOf(text: string): Set<string> {
  const numbers = text.match(/(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?(?!\w)/g) ?? [];
  return new Set([...(text.match(/\w+/g) ?? []), ...numbers.map((each) => String(Number(each.replaceAll(",", ""))))]);
}

/** The candidates whose own values, which no other candidate has, show in the haystack. */
export function pickByValues<Candidate extends { args: unknown }>(
  haystack: unknown,
  candidates: Candidate[],
): Candidate[] {
  const shown = shows(haystack);
  const texts = candidates.map(({ args }) => JSON.stringify(args));
  const values = candidates.map(({ args }) => new Set(leaves(args).values()));
  const marks = values.map((own, index) =>
    [...own].filter((leaf) => values.every((other, at) => texts[at] === texts[index] || !other.has(leaf))),
  );
  const picked = candidates.filter((_, index) => {
    const own = marks[index] ?? [];
    return (own.some(isTelling) ? own.filter(isTelling) : own).some(shown);
  });
  return picked.length > 0 ? picked : candidates.filter((_, index) => marks[index]?.some(shown));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
