import { uuids } from "../checks/values.ts";
import type { Outcome } from "../report/schema.ts";

const longestDetail = 400;

/** A value this short, or this common, gives nothing away, and replacing it would garble other text. */
const isTrivial = (value: string): boolean =>
  value.length < 4 || /^(true|false|test|production|development|localhost|127\.0\.0\.1)$/.test(value);

function formsOf(value: string): string[] {
  const url = URL.parse(value);
  const parts = url?.host
    ? [value.replace(/\/$/, ""), url.origin, url.host, url.hostname, url.password, url.username]
    : [];
  // A webhook's secret is in its path, which a signature shows with other parts masked.
  const tokens = url?.host ? `${url.pathname}${url.search}`.split(/[/?&=]/).filter((part) => part.length >= 16) : [];
  // An error's message has its white space collapsed, and a host name is in lower case.
  parts.push(
    ...tokens,
    value.trim().replace(/\s+/g, " "),
    ...(/^[\w.-]{8,}$/.test(value) ? [value.toLowerCase()] : []),
  );
  return [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed()), ...parts];
}

/** Returns a function that takes the config's `env` values, and whatever differs from run to run, out of a text. */
function redactor(env: Record<string, string>, root: string): (text: string) => string {
  const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const scratch = new RegExp(`${escaped(root)}(/scratch-\\w+)?`, "g");
  const names = new Map<string, string>();
  for (const [name, value] of Object.entries(env)) {
    for (const form of formsOf(value.replace(scratch, "<scratch>"))) {
      if (!isTrivial(form) && form !== "<scratch>" && form !== "null" && !names.has(form)) names.set(form, `$${name}`);
    }
  }
  const forms = [...names.keys()].sort((a, b) => b.length - a.length);
  const secrets = new RegExp(forms.map(escaped).join("|") || "(?!)", "g");
  return (text) =>
    text
      .replace(scratch, "<scratch>")
      .replace(secrets, (form) => names.get(form) ?? "")
      .replace(/\b(Bearer|Basic) [\w.~+/=-]{8,}/g, "$1 <hidden>")
      .replace(/call_[0-9a-f]{8}_\d+|\baitxt-\w+|\b[0-9a-f]{32}\b/g, "<id>")
      .replace(uuids, "<uuid>")
      .replace(/\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d+Z|\b1\d{12}\b/g, "<time>");
}

/** Makes every free text of an outcome safe to publish, and the same on every run. */
export function redact(outcome: Outcome, env: Record<string, string>, root: string): void {
  const clean = redactor(env, root);
  // Cut after cleaning, so that no part of a secret is left behind.
  const brief = (text: string): string => {
    const cleaned = clean(text);
    return cleaned.length > longestDetail ? `${cleaned.slice(0, longestDetail).toWellFormed()}…` : cleaned;
  };
  outcome.problems = outcome.problems.map(clean);
  for (const result of outcome.results) {
    result.reason = brief(result.reason);
    for (const each of result.evidence) {
      each.probe = clean(each.probe);
      for (const step of each.steps) step.detail = brief(step.detail);
    }
  }
  for (const observation of outcome.observations) observation.detail = brief(observation.detail);
  for (const action of outcome.actions) {
    action.signature = action.signature.map(brief);
    action.description &&= clean(action.description);
    action.exempt &&= clean(action.exempt);
  }
  for (const tool of outcome.apps.flatMap(({ agents }) => agents).flatMap(({ tools }) => tools)) {
    tool.description = brief(tool.description);
  }
}
