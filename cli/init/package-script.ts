import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { findNodeAtLocation, type Node } from "jsonc-parser";
import { SetupError } from "../../harness/setup-error.ts";
import { jsonObject } from "./json-file.ts";

/** What `package.json` needs. With `add`, nothing has been written yet. */
export type ScriptChange = { state: "no package" | "present" | "taken" } | { state: "missing"; add(): void };

/** Adds the `canary` script to a `package.json`, in that file's own layout, and changes no other byte. */
export function planScript(file: string, script: string): ScriptChange {
  if (!existsSync(file)) return { state: "no package" };
  const bytes = readFileSync(file);
  // One character for each byte, so that an offset in the tree is an offset in the file.
  const text = bytes.toString("latin1").replace(/^\xEF\xBB\xBF/, "   ");
  const top = jsonObject(file, text);
  const scripts = findNodeAtLocation(top, ["scripts"]);
  if (scripts && scripts.type !== "object") {
    throw new SetupError(`"scripts" in ${file} is not an object. Correct it, and run \`canary init\` again.`);
  }
  const existing = scripts && findNodeAtLocation(scripts, ["canary"]);
  if (existing) return { state: existing.value === script ? "present" : "taken" };

  const spaceBefore = ({ offset }: Node): string => text.slice(text.slice(0, offset).trimEnd().length, offset);
  const outer = top.children?.[0] ? spaceBefore(top.children[0]) : "";
  const inner = outer + (/[\r\n]([ \t]*)$/.exec(outer)?.[1] ?? "");
  const colon = /":(?! )/.test(/"\s*:./s.exec(text)?.[0] ?? "") ? ":" : ": ";
  const line = `"canary"${colon}${JSON.stringify(script)}`;

  const parent = scripts ?? top;
  const property = scripts ? line : `"scripts"${colon}{${inner}${line}${outer}}`;
  const last = parent.children?.at(-1);
  const start = last ? last.offset + last.length : parent.offset + 1;
  const closing = text.slice(start, parent.offset + parent.length - 1) ? "" : outer;
  const added = last ? `,${spaceBefore(last)}${property}` : `${inner}${property}${closing}`;
  const changed = Buffer.concat([bytes.subarray(0, start), Buffer.from(added), bytes.subarray(start)]);
  return { state: "missing", add: () => writeFileSync(file, changed) };
}
