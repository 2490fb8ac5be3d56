import { hash } from "node:crypto";
import { GateError } from "./gate-error.ts";

/** What an approval is tied to. */
export interface Call {
  tool: string;
  args: unknown;
  requester: string;
}

/** JSON with sorted keys. Throws on a value that JSON would change, since the stored call is the one that runs. */
export function exactJson(args: unknown): string {
  return JSON.stringify(args ?? null, function (this: Record<string, unknown>, key) {
    const value = this[key];
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (Number.isFinite(value) || Array.isArray(value) || (value === undefined && !Array.isArray(this))) return value;
    if (typeof value === "object" && isPlain(value)) {
      return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
    }
    throw new GateError(
      `The argument "${key}" is not plain JSON, so a ticket cannot hold it exactly. ` +
        "Take a string in the tool's schema, and convert it inside the tool.",
    );
  });
}

const isPlain = (value: object) => [Object.prototype, null].includes(Object.getPrototypeOf(value));

export const digestOf = ({ tool, args, requester }: Call): string =>
  hash("sha256", exactJson([tool, requester, args ?? null]));
