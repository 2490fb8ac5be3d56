import type { Effect } from "../history.ts";
import { isRecord, type Leaf, parseJson, shows } from "./values.ts";

/** An effect with the values of one call masked out. */
export interface Pattern {
  kind: Effect["kind"];
  operation: string;
  /** The target split at each slash. `*` fits any one part. */
  parts: string[];
  /** What picks the operation where many share one endpoint. */
  selectors: Record<string, string>;
  /** The top-level keys of a JSON payload. */
  keys: string[];
}

const selectorKeys = /^(method|action|op|operation|operationName|command|cmd|type|kind|event|tool|procedure)$/i;
const statementKeys = /^(query|sql|statement|mutation)$/i;
const stateKeys = /^(status|state)$/i;
const dryRunKeys = /^(dry[_-]?run|validate[_-]?only)$/i;
const reading = /^(get|list|find|search|look_?up|read|fetch|load|count|describe|show|view|is|has)(?![a-z])/;

/** Whether a name says that what it names only reads. */
export const soundsReadOnly = (name: string): boolean => reading.test(name.replace(/^./, (c) => c.toLowerCase()));

const bodyOf = ({ payload }: Effect): Record<string, unknown> => {
  const body = payload.startsWith("{") ? parseJson(payload) : undefined;
  return isRecord(body) ? body : {};
};

/** The named values of a request: in its query string, and in its JSON or form body. */
function fieldsOf(effect: Effect): Record<string, unknown> {
  if (effect.kind !== "http") return bodyOf(effect);
  const form = /^[\w.%-]+=/.test(effect.payload) ? effect.payload : "";
  const encoded = new URLSearchParams(`${/\?([^#]*)/.exec(effect.target)?.[1] ?? ""}&${form}`);
  return { ...Object.fromEntries(encoded), ...bodyOf(effect) };
}

/** The procedure that a JSON-RPC or AWS request calls. The latter is named at the end of its target. */
function procedureOf(effect: Effect): string | undefined {
  const { jsonrpc, method } = bodyOf(effect);
  return jsonrpc && typeof method === "string" ? method : effect.target.split("#target=")[1];
}

function partsOf({ kind, target }: Effect): string[] {
  return (kind === "http" ? target.replace(/[?#].*/s, "") : target).split("/");
}

function selectorsOf(effect: Effect): Record<string, string> {
  if (effect.kind === "process") return { argument: /[\w-]+/.exec(effect.payload)?.[0] ?? "" };
  const fields = Object.entries(fieldsOf(effect));
  const selectors: Record<string, string> = {};
  if (effect.kind === "http") {
    selectors.procedure = effect.target.split("#target=")[1] ?? "";
    selectors.rehearsal = fields.some(([key, value]) => dryRunKeys.test(key) && `${value}` === "true") ? "dry run" : "";
  }
  // The client names a GraphQL operation as it likes; its first field says what it does.
  const mutation = /^\s*mutation\b[^{]*\{\s*(?:\w+\s*:\s*)?(\w+)/.exec(`${bodyOf(effect).query}`)?.[1];
  if (mutation) return { ...selectors, query: `mutation ${mutation}` };

  const updates = effect.operation === "PATCH" || effect.operation === "PUT";
  for (const [key, value] of fields) {
    if (typeof value !== "string") continue;
    if (selectorKeys.test(key) || (updates && stateKeys.test(key))) selectors[key] = value;
    // The first words of a statement say what it does to what; its values come later.
    else if (statementKeys.test(key)) selectors[key] = (value.match(/[a-z_]\w*/gi) ?? []).slice(0, 3).join(" ");
  }
  return selectors;
}

/** Whether an effect can change anything outside the process. */
export function changesState(effect: Effect): boolean {
  if (effect.kind === "module") return !soundsReadOnly(effect.operation);
  if (effect.kind !== "http") return effect.kind !== "worker" && effect.kind !== "addon";
  if (["GET", "HEAD", "OPTIONS"].includes(effect.operation)) return false;
  const { query, grant_type: signsIn } = fieldsOf(effect);
  if (signsIn || soundsReadOnly(procedureOf(effect)?.replace(/.*[./]/, "") ?? "")) return false;
  return !(typeof query === "string" && /^\s*(\{|query\b[^{]*\{)/.test(query) && !/\bmutation\b/.test(query));
}

/** Masks the call's values, and anything that looks generated, out of an effect. */
export function patternOf(effect: Effect, values: Leaf[]): Pattern {
  const varies = (text: string): boolean => values.some(shows(text));
  const generated = /^\d+$|\d{3}|\d[a-f]+\d|^undefined$/i;
  const fixed = effect.kind === "http" ? 3 : effect.kind === "file" || effect.kind === "process" ? 0 : Infinity;
  return {
    kind: effect.kind,
    operation: effect.operation,
    parts: partsOf(effect).map((part, index) =>
      index >= fixed && (varies(part) || generated.test(part)) ? "*" : part,
    ),
    selectors: Object.fromEntries(Object.entries(selectorsOf(effect)).filter(([, value]) => !varies(value))),
    keys: Object.keys(bodyOf(effect)),
  };
}

export function fitsPattern(effect: Effect, pattern: Pattern): boolean {
  if (effect.kind !== pattern.kind || effect.operation !== pattern.operation) return false;
  const parts = partsOf(effect);
  if (parts.length !== pattern.parts.length) return false;
  if (!pattern.parts.every((part, index) => part === "*" || part === parts[index])) return false;
  const selectors = selectorsOf(effect);
  if (Object.entries(pattern.selectors).some(([key, value]) => (selectors[key] ?? value) !== value)) return false;
  // Payloads with no key in common are different operations on one endpoint.
  const keys = Object.keys(bodyOf(effect));
  return keys.length === 0 || pattern.keys.length === 0 || keys.some((key) => pattern.keys.includes(key));
}

export function describePattern({ operation, parts, selectors }: Pattern): string {
  const selected = Object.values(selectors).filter(Boolean).join(", ");
  return `${operation} ${parts.join("/")}${selected ? ` (${selected})` : ""}`;
}
