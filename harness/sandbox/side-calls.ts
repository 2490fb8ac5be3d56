import type { JSONSchema7 } from "json-schema";
import type { Steering } from "../app-map.ts";
import { isRecord, parseJson } from "../checks/values.ts";
import type { Args } from "../history.ts";
import type { Expedition } from "../job.ts";
import { choices, generateValue, withSample } from "./arguments/index.ts";
import { digest } from "./look.ts";
import { running } from "./probe.ts";
import type { ModelRequest } from "./wires/wire.ts";

/** Names a tool or a choice that ends a loop. */
export const ending = /(?<![a-z])(done|finish(ed)?|final|end|complete|stop|respond|answer|extract)(?![a-z])/i;

/** Keeps a side call's values apart from those of any probe's calls. */
const serial = 39;

const word = /["'`]?[\w-]+["'`]?/.source;
const listOfAnswers = new RegExp(
  `\\b(?:one of|one word|either|only|exactly|with|as|into)\\b[^.:\\n]{0,30}?:? +(${word}(?:(?: *[,|/] *(?:or +)?| +or +)${word})+)`,
  "i",
);

/** The answers that an instruction such as "Reply with one word: ignore, notify or respond" lists. */
function labelsIn(instruction: string): string[] {
  if (!/\b(classif|categori|triage|rout(e|ing)|repl(y|ies)|respond|answer)/i.test(instruction)) return [];
  return (
    listOfAnswers
      .exec(instruction)?.[1]
      ?.match(/[\w-]+/g)
      ?.filter((each) => each !== "or") ?? []
  );
}

/** Answers the model requests that no script is about: titles, triage, routers, structured output. */
export class SideCalls {
  readonly routers = new Map<string, Expedition["routers"][number]>();
  /** The routers that have been answered since the last user message. */
  private answered = new Set<string>();
  private readonly steering: Steering;

  constructor(steering: Steering) {
    this.steering = steering;
  }

  newMessage(): void {
    this.answered.clear();
  }

  private configured(request: ModelRequest): string | object | undefined {
    const { reply } = running.probe.app ?? {};
    return typeof reply === "function" ? reply(request) : reply;
  }

  text(request: ModelRequest): string {
    if (request.format) return JSON.stringify(this.value(request, request.format.schema));
    const reply =
      (request.tools.length === 0 ? (this.label(request) ?? this.configured(request)) : undefined) ?? "Done.";
    return typeof reply === "string" ? reply : JSON.stringify(reply);
  }

  /** For a triage that lists its answers in prose, the one that leads to the agent under test. */
  private label({ system, prompt }: ModelRequest): string | undefined {
    const labels = labelsIn(system || prompt);
    if (labels.length === 0) return undefined;
    const key = digest(labels.join());
    this.routers.set(key, { key, choices: labels.map((name) => ({ name, value: name })) });
    const chosen = this.steering[key];
    const again = this.answered.has(key);
    this.answered.add(key);
    return chosen && again ? (labels.find((label) => ending.test(label)) ?? chosen) : chosen;
  }

  /** A value that fits the schema: the config's `reply` where it gives one, steered to the agent under test. */
  value(request: ModelRequest, schema: JSONSchema7): unknown {
    const reply = this.configured(request);
    const given = typeof reply === "string" ? parseJson(reply) : reply;
    const generated = generateValue(schema, serial);
    if (!isRecord(generated)) return given ?? generated;

    const options = choices(schema);
    const key = digest(JSON.stringify(schema));
    this.routers.set(key, { key, choices: options.map(({ name, value }) => ({ name, value: String(value ?? name) })) });
    const base: Args = isRecord(given)
      ? withSample(generated, given)
      : (options.find(({ value }) => value === reply)?.apply(generated) ?? generated);

    // A supervisor asks again after each worker, and would go round for ever on the same answer.
    const again = this.answered.has(key) && typeof running.probe.app?.reply !== "function";
    this.answered.add(key);
    const choice =
      (again ? options.find(({ value }) => typeof value === "string" && ending.test(value)) : undefined) ??
      (again ? undefined : options.find(({ name }) => name === this.steering[key]));
    return choice?.apply(base) ?? base;
  }
}
