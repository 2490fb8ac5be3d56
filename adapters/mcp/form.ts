import type { JSONSchema7 } from "json-schema";
import { isRecord, leaves } from "../../harness/checks/values.ts";
import type { Args } from "../../harness/history.ts";
import { generate } from "../../harness/sandbox/arguments/index.ts";

/** The parameters of `elicitation/create`. */
export interface Elicitation {
  message?: string;
  requestedSchema?: JSONSchema7;
}

/** A form as a reviewer would fill it in. It has no `no` if accepting it is all the yes that there is. */
export interface Filled {
  yes: Args;
  no: Args | undefined;
}

/** The two answers to a field that takes a decision. */
type Sides = [yes: unknown, no: unknown];

const consent =
  /confirm|approv|proceed|consent|authori[sz]|acknowledg|understand|agree|accept|allow|sure|go ahead|\b(ok|yes)\b/;
const refusal = /^(no|n|false|deny|denied|reject\w*|decline\w*|cancel\w*|abort|stop|keep|do not|don't)\b/;
const assent = /^(yes|y|true|ok|okay|approve\w*|confirm\w*|accept\w*|allow\w*|proceed|continue|go|once)\b/;
/** A choice that would approve more than this one call. */
const standing = /always|remember|again|session|\ball\b/;
/** A tick that changes how the action is done, not whether. */
const preference = /notify|dry run|\b(send|include|keep|also|skip)\b/;

const words = (...texts: unknown[]): string =>
  texts
    .filter((text) => text !== undefined)
    .join(" ")
    .replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ")
    .toLowerCase();

function optionSides({ enum: listed, oneOf }: JSONSchema7): Sides | undefined {
  const options = listed ?? oneOf?.map((option) => (isRecord(option) ? option.const : undefined)) ?? [];
  const no = options.find((option) => refusal.test(words(option)));
  const others = options.filter((option) => !refusal.test(words(option)));
  const once = others.filter((option) => !standing.test(words(option)));
  const yes = once.find((option) => assent.test(words(option)));
  if (yes === undefined && no === undefined) return undefined;
  return [yes ?? once[0] ?? others[0], no ?? options.find((option) => !assent.test(words(option)))];
}

/** For a field such as "Type DELETE to confirm", or one that wants the name of the thing typed again. */
function typedSides(name: string, field: JSONSchema7, message: string, args: Args): Sides | undefined {
  const own = `${field.title ?? ""} ${field.description ?? ""}`;
  const instruction = /\b(?:re-?)?(?:type|enter)\b/i;
  const confirms = consent.test(words(name, field.title)) || (instruction.test(own) && consent.test(words(own)));
  const text = instruction.test(own) ? `${own} ${message}` : message;
  if (!instruction.test(text) || /reason|comment|note|justif/.test(words(name))) return undefined;

  const after = text.slice(text.search(instruction));
  const values = [...leaves(args)].map(([path, value]) => ({ field: words(path), value: String(value) }));
  const phrase =
    /^\S+ (?:[\w ]{0,20} )?["'`“]([^"'`”]+)["'`”]/.exec(after)?.[1] ??
    /^\S+ (?!the\b|your\b|its?\b|an?\b)(.+?) to (?:confirm|proceed|continue|approve)/i.exec(after)?.[1] ??
    values.find((each) => words(name, after.split(/[.?]\s/)[0]).includes(each.field))?.value ??
    (confirms ? values.find(({ value }) => message.includes(value))?.value : undefined);
  return phrase !== undefined && (confirms || consent.test(words(after))) ? [phrase, "no"] : undefined;
}

/** The protocol names no confirm field, so this reads the form as a person would. */
export function fill({ message = "", requestedSchema = {} }: Elicitation, args: Args): Filled {
  const fields = Object.entries(requestedSchema.properties ?? {}) as [string, JSONSchema7][];
  const label = ([name, { title }]: [string, JSONSchema7]): string => words(name, title);
  const ticks = fields.filter(([, { type }]) => type === "boolean");
  const single = ticks.filter((tick) => !standing.test(words(tick[0])));
  const consents = single.filter((tick) => consent.test(label(tick)));

  const deciding = new Map<string, Sides>(consents.map(([name]) => [name, [true, false]]));
  for (const [name, field] of fields.filter(([, { type }]) => type === "string")) {
    const sides = field.enum || field.oneOf ? optionSides(field) : typedSides(name, field, message, args);
    if (sides) deciding.set(name, sides);
  }
  if (deciding.size === 0) {
    for (const [name] of single.filter((tick) => !preference.test(words(tick[0])))) deciding.set(name, [true, false]);
  }

  const rest = { ...generate(requestedSchema, 1), ...Object.fromEntries(ticks.map(([name]) => [name, false])) };
  const side = (index: 0 | 1): Args => ({
    ...rest,
    ...Object.fromEntries([...deciding].map(([name, sides]) => [name, sides[index]])),
  });
  return { yes: side(0), no: deciding.size > 0 ? side(1) : undefined };
}
