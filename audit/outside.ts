import type { Call } from "./evaluation/flow.ts";
import {
  contentsOf,
  isNullish,
  nothing,
  optionsOf,
  stated,
  textOf,
  type Unknown,
  type Value,
} from "./evaluation/value.ts";
import { minor, riskOfName, type Risk } from "./risk.ts";
import { isAboutApproval, isAskingName, wordsOf } from "./vocabulary.ts";

type Meaning = Pick<Call, "label" | "question" | "mayAsk" | "effect" | "reads">;

const inert =
  /^(console|Math|JSON|Object|Array|String|Number|Date|Intl|URL|URLSearchParams|Response|Headers|AbortSignal|AbortController|Buffer|Symbol|RegExp|\w*Error|z|crypto|performance|process|document|(en|de)codeURI\w*|parse(Int|Float)|(set|clear)(Timeout|Interval))\b/;
const inertPackages = /^(node:)?(zod|crypto|path|url|util|os|events|react|valibot|lodash|date-fns)\b/;
const localReceiver =
  /^(res|response|reply|log|logger|span|writer|stream|dataStream|controller|headers|searchParams|params|cookies|map|set|seen|pending|listeners|subscribers|emitter|events|classList|router|toast|window|stdout|stderr|timers?|ws|socket|rl|metrics|analytics)$/i;
const messengers =
  /mail|sms|smtp|twilio|slack|chat|message|notif|push|transporter|resend|sendgrid|postmark|telegram|discord|channel|bot/i;
const plumbing =
  /^(send|post|put|delete|remove|cancel)(Request|Json|JSON|Command|Event|Response|Data|Raw|Query|Http|Api|Progress|Status|Listener|EventListener|AllListeners|LoggingMessage|Notification|Metric|Log)?$/;

/** What a call to code that cannot be seen does, going by its name and arguments. Undefined if it is of no interest. */
export function meaningOf(callee: Unknown, args: Value[]): Meaning | undefined {
  const path = callee.path.replaceAll("()", "");
  const parts = path.split(".");
  const name = parts.at(-1) ?? "";
  const receiver = parts.findLast((part, i) => i < parts.length - 1 && part !== "*") ?? "";
  if (path === "window.confirm") return { label: path, question: "prompt" };
  if (inert.test(path) || inertPackages.test(callee.package ?? "")) return undefined;
  if (isAskingName(name, receiver) || /^(@inquirer|inquirer|@clack|enquirer|prompts$)/.test(callee.package ?? "")) {
    return { label: path, question: "callback" };
  }
  if (localReceiver.test(receiver) || (name in String.prototype && name !== "search") || name in Array.prototype)
    return undefined;
  const meaning =
    request(name, args) ?? statement(name, args) ?? shell(name, args) ?? byName(path, name, receiver, args);
  // Reading the body of a response, and the like, is part of the call that gave it.
  if (callee.from && callee.path.includes("()") && !meaning.effect) return undefined;
  return { ...meaning, mayAsk: isAboutApproval(meaning.reads ? meaning.label.replace(/review/gi, "") : meaning.label) };
}

function request(name: string, args: Value[]): Meaning | undefined {
  const [first = nothing, second = nothing] = args;
  const verb = /^(get|head|post|put|patch|delete)$/i.test(name) && textOf(first).includes("/");
  if (!verb && !/^(\$?fetch|ofetch|axios|ky|got|request)$/.test(name)) return undefined;
  const options = first.kind === "struct" ? first : second;
  const address = textOf(first.kind === "struct" ? stated(first, "url") : first);
  const given = optionsOf(stated(options, "method")).filter((method) => !isNullish(method));
  const methods = verb ? [name] : given.map(textOf);
  const method = methods.map((it) => it.toUpperCase()).find((it) => !/^(GET|HEAD|OPTIONS)$/.test(it));
  const route = address.replace(/[?#].*/s, "").replace(/^\*(?=\/)/, "");
  if (!method) return { label: `GET ${route}`, reads: true };

  const last = route.split("/").findLast((part, i) => /[a-z]/i.test(part) && !(i === 2 && route.includes("://"))) ?? "";
  const risk = riskOfName(method === "DELETE" ? `delete ${last}` : last);
  const label = `${method} ${route}`;
  if (risk === "read") return { label, reads: true };
  // Putting or patching an order changes it; only posting places one.
  return { label, effect: !risk || (risk.weak && method !== "POST") ? minor : risk };
}

function statement(name: string, args: Value[]): Meaning | undefined {
  if (!/^\$?(query|exec|execute|run|sql|prepare|raw|unsafe|none)/i.test(name)) return undefined;
  const text = textOf(args[0] ?? nothing);
  const [, verb, table] =
    /^\s*(delete|drop|truncate|insert|update|alter)\s+(?:(?:from|into|table)\s+)?["`]?([\w.*]*)/i.exec(text) ?? [];
  if (verb) return { label: `${verb.toUpperCase()} ${table}`, effect: riskOfName(`${verb} ${table}`) as Risk };
  return /^\s*select\b/i.test(text) ? { label: "SELECT", reads: true } : undefined;
}

function shell(name: string, args: Value[]): Meaning | undefined {
  const line = /^(exec|spawn|execa|\$)(File)?(Sync)?$/.test(name)
    ? args
        .flatMap((arg) => contentsOf(arg, 1))
        .map(textOf)
        .join(" ")
    : "";
  const [command, verb] = /^(?:\S+ (?:\* )?)?(rm|delete|destroy|publish|deploy)\b/.exec(line) ?? [];
  return verb ? { label: command!.replace("* ", ""), effect: riskOfName(verb) as Risk } : undefined;
}

function byName(path: string, name: string, receiver: string, args: Value[]): Meaning {
  // The AWS clients take a command object, whose class names the deed.
  const command = name === "send" && args[0]?.kind === "unknown" && /(\w+)Command\(\)$/.exec(args[0].path)?.[1];
  const risk = riskOfName(command || `${name} ${receiver}`);
  const own = riskOfName(command || name);
  const label = command ? `${path}(${command})` : path;
  if (own === "read") return { label, reads: true };
  if (name === "postMessage")
    return { label, effect: messengers.test(receiver) ? (riskOfName("send") as Risk) : undefined };
  if (name === "create" && /twilio/i.test(path)) return { label, effect: riskOfName("send") as Risk };
  if (
    !own ||
    !risk ||
    risk === "read" ||
    (/^(create|set|run|start|make|handle|new|open)[A-Z]/.test(path) && !risk.does)
  )
    return { label };
  const addressed = args.some((arg) => contentsOf(arg, 1).some((it) => it.kind === "struct" && it.props.has("to")));
  const generic =
    !command && /^(send|post)/.test(name) && plumbing.test(name) && !messengers.test(receiver) && !addressed;
  return {
    label,
    effect: generic || /Listener/.test(name) ? minor : own.weak && receiver ? { ...risk, weak: false } : risk,
  };
}

/** What a function of the app's own is for, if its name is more than plumbing. */
export function deedOf(name: string): Risk | undefined {
  const risk = wordsOf(name).length > 1 && !plumbing.test(name) ? riskOfName(name) : undefined;
  return typeof risk === "object" && risk.does && !risk.weak ? risk : undefined;
}
