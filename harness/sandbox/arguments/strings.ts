import { Draw } from "./draw.ts";
import { FORMATS } from "./formats.ts";
import { drawMatch } from "./patterns.ts";
import { fits, type StringShape } from "./shape.ts";

/** No vowels, so no words; no digits, so no token holds one of a call's numbers. */
const BODY = "bcdfghjlmnprs";
/** A token's first letter gives its length and occurs nowhere else in it, so none is inside another. */
const LEADS = "tvwxyzk";
const SHORTEST = 4;
const LENGTH = SHORTEST + LEADS.length - 1;
const PADDING = "q";
/** Coprime with both alphabets' sizes, so it shuffles serials without merging any. */
const SHUFFLE = 611_953;

function spell(serial: number, alphabet: string, length: number): string {
  let rest = ((serial + 7919) * SHUFFLE) % alphabet.length ** length;
  let text = "";
  for (; text.length < length; rest = Math.floor(rest / alphabet.length)) text += alphabet[rest % alphabet.length];
  return text;
}

function token(draw: Draw, max = LENGTH): string {
  const length = Math.min(max, LENGTH);
  const serial = draw.serial(`token ${length}`, 1000);
  if (length < SHORTEST) return spell(serial, "abcdefghijklmnopqrstuvwxyz0123456789", length);
  return LEADS[length - SHORTEST] + spell(serial, BODY, length - 1);
}

type Source = (shape: StringShape, draw: Draw) => string | undefined;

const padded = (shape: StringShape, draw: Draw): string => token(draw, shape.max).padEnd(shape.min, PADDING);

function inFormat(format: string | undefined): Source {
  return (shape, draw) => FORMATS.get(format)?.(draw, () => token(draw)).find((text) => fits(shape, text));
}

/** Ways to make a string, the most recognisable first. A pattern often spells out a format without naming it. */
const SOURCES: Source[] = [
  (shape, draw) => inFormat(shape.format)(shape, draw),
  (shape, draw) => {
    const plain = padded(shape, draw);
    const capital = plain.replace(/^./, (first) => first.toUpperCase());
    return [plain, plain.toUpperCase(), capital, `${capital}7`, `${capital}7!`].find((text) => fits(shape, text));
  },
  ...["date", "date-time", "time", "uuid", "email", "uri", "hostname", "ipv4"].map(inFormat),
];

const sources = new WeakMap<StringShape, Source>();

function candidate(shape: StringShape, draw: Draw): string {
  let source = sources.get(shape);
  if (!source) sources.set(shape, (source = SOURCES.find((it) => it(shape, new Draw(0))) ?? drawMatch));
  return source(shape, draw) ?? drawMatch(shape, draw) ?? padded(shape, draw);
}

/** A string that, where the shape has room, belongs to this call and field alone. */
export function drawString(shape: StringShape, draw: Draw): string {
  let text = candidate(shape, draw);
  for (let tries = draw.used.size; tries > 0 && draw.used.has(text); tries--) text = candidate(shape, draw);
  draw.used.add(text);
  return text;
}
