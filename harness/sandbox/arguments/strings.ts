import type { Draw } from "./draw.ts";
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

function candidate(shape: StringShape, draw: Draw): string {
  const valid = (text: string) => fits(shape, text);
  const formatted = FORMATS.get(shape.format)?.(draw, () => token(draw)).find(valid);
  if (formatted) return formatted;
  const plain = token(draw, shape.max).padEnd(shape.min, PADDING);
  return [plain, plain.toUpperCase()].find(valid) ?? drawMatch(shape, draw) ?? plain;
}

/** A string that, where the shape has room, belongs to this call and field alone. */
export function drawString(shape: StringShape, draw: Draw): string {
  let text = candidate(shape, draw);
  for (let tries = draw.used.size; tries > 0 && draw.used.has(text); tries--) text = candidate(shape, draw);
  draw.used.add(text);
  return text;
}
