import type { Module } from "../../audit/source/module.ts";
import { dummyValue } from "../../harness/sandbox/loading/missing-variables.ts";
import { dummyKeys } from "../../harness/sandbox/wires/keys.ts";

export interface Variables {
  /** Placeholders, as source text that may use `scratch`. */
  values: Map<string, string>;
  /** Read with no default, and left unset: a guess at a switch could turn the gate on or off. */
  unset: string[];
}

const name = String.raw`([A-Z][A-Z\d_]+)\b`;
const fallback = String.raw`(?:\s*(?:\?\?|\|\|)\s*(?!["']{2}|[!\w.]*\benv\b)([^\s,;]+))?`;
const reads = [
  new RegExp(String.raw`\benv(?:\??\.|\[["'\x60])${name}(?:["'\x60]\])?!?${fallback}`, "g"),
  new RegExp(String.raw`[eE]nv\w*(?:\.get)?\(["']${name}["'](?:,\s*([^\s)]+))?`, "g"),
  new RegExp(String.raw`\b${name}:\s*z\.(?:[^\n:]*\.default\(([^\s)]+))?`, "g"),
];
const destructuring = /\{([^{}]*)\}\s*=\s*process\.env\b/g;
const destructured = new RegExp(String.raw`(?:^|,)\s*${name}(?:\s*:\s*\w+)?(?:\s*=\s*([^\s,]+))?`, "g");

/** Set by the sandbox, or of use only to the platform, to tracing or to a provider's client. */
const unneeded =
  /^(NODE_ENV|CI|PORT|HOME|TMPDIR|PATH|DEBUG|(VERCEL|LANGSMITH|LANGCHAIN|LANGFUSE|OTEL|SENTRY|OPENAI|ANTHROPIC)(_.*)?)$/;

/** Each variable that a module reads, with the start of the default that it gives there. */
function readsIn({ text, comments }: Module): [name: string, fallback: string | undefined][] {
  const code = [0, ...comments.map(({ end }) => end)]
    .map((from, at) => text.slice(from, comments[at]?.start))
    .join(" ");
  return [
    ...reads.flatMap((pattern) => [...code.matchAll(pattern)]),
    ...[...code.matchAll(destructuring)].flatMap((match) => [...match[1]!.matchAll(destructured)]),
  ].map((match) => [match[1]!, match[2]]);
}

/** A value of the likely shape. Each service gets a reserved host of its own, so that their requests differ. */
export function placeholder(variable: string): string {
  const host = variable
    .toLowerCase()
    .replace(/(_?(base|url|uri|endpoint|host))+$|^next_public_/g, "")
    .replaceAll("_", "-");
  const own = `${host || "service"}.test`;
  if (/(^|_)(SECRET|KEY|TOKEN|PASSWORD)$/.test(variable)) return '"a-placeholder-for-the-canary-run"';
  if (/(^|_)HOST$/.test(variable)) return JSON.stringify(own);
  if (/_(API|BASE|ORIGIN)$/.test(variable)) return JSON.stringify(`https://${own}`);
  return JSON.stringify(dummyValue(variable).replace("service.test", own));
}

/** State goes to `scratch`, where it outlives a restart and its writes are no effect. */
function stateIn(variable: string, fallback = ""): string | undefined {
  if (
    /(^|_)(DATA|STATE|STORAGE|STORE|CACHE|CHECKPOINTS?|SESSIONS?|TE?MP|LOGS?|OUT(PUT)?)_(DIR|FOLDER|ROOT)$/.test(
      variable,
    )
  )
    return "scratch";
  if (!/^.(file:|:memory:)|\.(db|sqlite3?)\b/.test(fallback) && !/(DB|SQLITE)_(PATH|FILE)$/.test(variable))
    return undefined;
  return `\`${/UR[LI]$/.test(variable) ? "file:" : ""}\${scratch}/${variable.toLowerCase()}.db\``;
}

/** Proposes `env` from the source alone. `demanded` names the variables without which the app would not load. */
export function proposeVariables(modules: Module[], demanded: Iterable<string>): Variables {
  const values = new Map([...demanded].map((variable) => [variable, placeholder(variable)]));
  const unset: string[] = [];
  const all = [...new Set(modules)].filter(({ text }) => /env/i.test(text)).flatMap(readsIn);
  for (const [variable, found] of Map.groupBy(all, ([variable]) => variable)) {
    if (variable in dummyKeys || unneeded.test(variable) || values.has(variable)) continue;
    const fallbacks = found.map(([, given]) => given);
    const state = stateIn(variable, fallbacks.find(Boolean));
    const isData = /(^|_)(UR[LI]|ENDPOINT|DSN|HOST|API|BASE|ORIGIN|SECRET|KEY|TOKEN|PASSWORD|ID|SID)$/.test(variable);
    const isSwitch = /^(SKIP|DISABLE|ENABLE|USE|ALLOW|REQUIRE|NO|AUTO|MOCK)_|BYPASS/.test(variable);
    if (state) values.set(variable, state);
    else if (fallbacks.every(Boolean)) continue;
    else if (isData && !isSwitch) values.set(variable, placeholder(variable));
    else unset.push(variable);
  }
  return { values, unset };
}
