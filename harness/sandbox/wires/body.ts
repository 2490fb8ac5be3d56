export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** True for a list of objects, each of which has the key. */
export function isListWith(value: unknown, key: string): boolean {
  return Array.isArray(value) && value.every((item) => isObject(item) && key in item);
}

/** Nothing unless the text is a JSON object. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A string, or a list of parts of which some hold text. */
export type Content = string | { text?: string }[] | null | undefined;

export function textOf(content: Content): string {
  return Array.isArray(content) ? content.flatMap((part) => part.text ?? []).join("\n") : (content ?? "");
}

/** A string as it is, and any other value as JSON. */
export function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}
