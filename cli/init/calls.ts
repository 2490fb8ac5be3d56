import type { Node } from "oxc-parser";
import { nameOf } from "./declarations.ts";
import type { Binding } from "./references.ts";

/** How an export may be called, going by its source. */
export interface Call {
  /** The settings to try in turn, each as lines of an app's config. */
  settings: string[][];
  /** It is a function of something other than messages, so an agent inside it is the surer entry. */
  unusual: boolean;
  /** It answers HTTP requests, so clients reach the agent through it. */
  handler?: boolean;
}

const takesText = "input: (prompt) => prompt,";

const isOptional = (parameter: Node): boolean =>
  parameter.type === "AssignmentPattern" || parameter.type === "RestElement" || Reflect.get(parameter, "optional");

/** What `run` passes for a parameter of this name. */
function argumentFor(name: string): string | undefined {
  if (/^(on)?(ask|confirm|approv|review|requestApproval|canUseTool)/i.test(name))
    return "(...args: unknown[]) => ask({ args })";
  if (/^(thread|chat|conversation)(_?id)?$/i.test(name)) return "thread";
  return /^(user)?_?(prompt|message|text|input|query|question|request|instruction|task)$/i.test(name)
    ? "prompt"
    : undefined;
}

/** A `run` setting for a function that takes a prompt, and perhaps a callback that asks the reviewer. */
function runFor(parameters: Node[]): string | undefined {
  const passed = parameters.map((parameter, index) => {
    const target = parameter.type === "AssignmentPattern" ? parameter.left : parameter;
    if (target.type !== "ObjectPattern") return argumentFor(nameOf(target)) ?? (index === 0 ? "prompt" : "undefined");
    const fields = target.properties.flatMap((it) => {
      const value = it.type === "Property" && argumentFor(nameOf(it.key));
      return value ? `${nameOf(it.key)}: ${value}` : [];
    });
    return `{ ${fields.join(", ")} }`;
  });
  const list = passed.join(", ").replace(/(, undefined)+$/, "");
  const used = ["thread", "prompt", "ask"].filter((name) => new RegExp(`\\b${name}\\b(?!:)`).test(list));
  return used.includes("prompt") ? `run: ({ ${["entry", ...used].join(", ")} }) => entry(${list}),` : undefined;
}

/** Tells from an export's name and parameters which settings it may need. */
export function callOf(name: string, binding: Binding | undefined): Call {
  if (/^(GET|POST|PUT|PATCH)$/.test(name)) return { settings: [[]], unusual: false, handler: true };
  const value = binding?.value;
  if (!binding || !value || !("params" in value) || !Array.isArray(value.params)) {
    const isEntrypoint = value?.type === "CallExpression" && nameOf(value.callee) === "entrypoint";
    const body = isEntrypoint ? value.arguments[1] : undefined;
    const first = body && "params" in body ? body.params[0] : undefined;
    const text = first && /:\s*string$/.test(binding?.module.text.slice(first.start, first.end) ?? "");
    return { settings: text ? [[takesText]] : isEntrypoint ? [[], [takesText]] : [[]], unusual: false };
  }

  const parameters: Node[] = value.params;
  const [first] = parameters;
  if (!first) return { settings: [[]], unusual: false };
  const text = binding.module.text.slice(first.start, first.end);
  const factory = ['kind: "factory",'];
  if (isOptional(first)) return { settings: [first.type === "AssignmentPattern" ? [] : factory], unusual: false };
  if (/^\w+:\s*(Next)?Request$/.test(text)) return { settings: [['kind: "handler",']], unusual: false, handler: true };
  if (/^\w*(messages|history)\b/i.test(text) && parameters.slice(1).every(isOptional))
    return { settings: [[]], unusual: false };
  if (/^_?config\b/.test(text)) return { settings: [factory], unusual: false };
  if (/^\{[^}]*\bmessages\b/.test(text)) {
    return { settings: [['input: (prompt) => ({ messages: [{ role: "user", content: prompt }] }),']], unusual: true };
  }
  const run = runFor(parameters);
  return { settings: [run ? [run] : []], unusual: true };
}
