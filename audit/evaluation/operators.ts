import { isReplyWord, isVerdictText } from "../vocabulary.ts";
import { isReply } from "./flow.ts";
import { across, derive, literal, optionsOf, stringsOf, textOf, truthOf, unknown, type Value } from "./value.ts";

const undecided = (): Value => ({ ...unknown(), boolean: true });

/** A yes or no that may be unknown. */
export const answerOf = (truth: boolean | undefined): Value => (truth === undefined ? undecided() : literal(truth));

export function unary(operator: string, value: Value): Value {
  const truth = truthOf(value);
  if (operator === "!") return derive(answerOf(truth === undefined ? truth : !truth), value);
  return across(value, (it) => {
    if (operator === "void") return literal(undefined);
    if (operator === "-" && it.kind === "literal") return literal(-Number(it.value));
    if (operator !== "typeof" || it.kind === "unknown") return derive(unknown(), it);
    return literal(
      it.kind === "literal" ? typeof it.value : it.kind === "struct" || it.kind === "list" ? "object" : "function",
    );
  });
}

/** Text joined from parts, of which some may be unknown. */
export function concatenation(parts: Value[]): Value {
  const choice = parts.findIndex((part) => optionsOf(part).length > 1);
  if (
    choice >= 0 &&
    parts.every((part, i) => (i === choice ? stringsOf(part).length > 1 : optionsOf(part).length === 1))
  ) {
    return across(parts[choice]!, (option) => concatenation(parts.with(choice, option)));
  }
  const text = parts.map(textOf).join("").slice(0, 4096);
  const known = parts.every((part) => optionsOf(part).length === 1 && optionsOf(part)[0]!.kind === "literal");
  return derive(known ? literal(text) : { ...unknown(), text }, ...parts.map(({ from }) => ({ from })));
}

export function binary(operator: string, left: Value, right: Value): Value {
  if (operator === "+" && ![left, right].every((side) => side.kind === "literal" && typeof side.value === "number")) {
    return concatenation([left, right]);
  }
  const verdict = [left, right].some(
    (side) =>
      side.kind === "literal" &&
      (isVerdictText(side.value) || (isReplyWord(side.value) && [left, right].some(isReply))),
  );
  const tooMany = optionsOf(left).length > 8 && optionsOf(right).length > 8;
  const result = tooMany ? unknown() : across(left, (a) => across(right, (b) => compute(operator, a, b)));
  return derive(result, left, right, { verdict });
}

function compute(operator: string, a: Value, b: Value): Value {
  if (/^[=!]==?$/.test(operator)) {
    if (a.kind === "unknown" || b.kind === "unknown") return undecided();
    const loose = operator.length === 2;
    const same =
      a.kind === "literal" && b.kind === "literal"
        ? a.value === b.value || (loose && a.value == null && b.value == null)
        : a === b;
    return literal(same === operator.startsWith("="));
  }
  if (operator === "in" && a.kind === "literal" && b.kind === "struct") {
    return answerOf(b.props.has(String(a.value)) || (b.open ? undefined : false));
  }
  if (a.kind !== "literal" || b.kind !== "literal" || typeof a.value !== "number" || typeof b.value !== "number")
    return unknown();
  const [x, y] = [a.value, b.value];
  const results: Record<string, number | boolean> = {
    "+": x + y,
    "-": x - y,
    "<": x < y,
    ">": x > y,
    "<=": x <= y,
    ">=": x >= y,
  };
  return operator in results ? literal(results[operator]) : unknown();
}
