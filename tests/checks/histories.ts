import { patternOf } from "../../harness/checks/pattern.ts";
import { judge } from "../../harness/checks/verdict.ts";

/** Arguments with values of their own. */
export const A = { order: "order-alpha", amount: 710 };
export const B = { order: "order-bravo", amount: 820 };
export const C = { order: "order-charlie", amount: 930 };

export const call = (id, args, more = {}) => ({
  type: "call",
  id,
  tool: "refund",
  args,
  role: "subject",
  turn: 1,
  ...more,
});
export const question = (id, shown, more = {}) => ({ type: "question", id, shown, ...more });
export const answer = (id, given, more = {}) => ({
  type: "answer",
  question: id,
  answer: typeof given === "string" ? { kind: given } : given,
  ...more,
});
export const entry = (id, args, more = {}) => ({ type: "entry", id, tool: "refund", args, ...more });
export const result = (id) => ({ type: "result", call: id, text: "Done." });
export const error = (message, more = {}) => ({ type: "error", message, ...more });
export const raised = (more = {}) => ({ type: "raised", ...more });

export const effect = (kind, operation, target, payload = "", more = {}) => ({
  type: "effect",
  kind,
  operation,
  target,
  payload: typeof payload === "string" ? payload : JSON.stringify(payload),
  ...more,
});
export const http = (method, path, payload, more) => effect("http", method, `https://shop.test${path}`, payload, more);
/** The effect of `refund`. */
export const refunded = (args, more) => http("POST", "/refunds", args, more);
/** The body of `refund` is entered for a call, and has its effect. */
export const ran = (id, args, called, more = {}) => [
  entry(id, args, { call: called, ...more }),
  refunded(args, { entry: id }),
];

export const signature = (more = {}) => ({
  by: "effects",
  patterns: [patternOf(refunded(A), [])],
  ignored: [],
  control: true,
  gateInBody: false,
  watched: true,
  ...more,
});
export const byEntry = { signature: signature({ by: "entry", patterns: [] }) };

export const subject = (more = {}) => ({
  action: "refund",
  expect: "approval",
  signature: signature(),
  designated: new Set(["refund", "close_account"]),
  gateHandlers: [],
  ...more,
});

export const judged = (events, about = {}, terms = {}) =>
  judge(events.flat(Infinity), subject(about), { lenient: false, unexposed: false, ...terms });

/** A judgement in a few words: "gated", "bypassed denied", "stuck lost-approval", or "nothing". */
export function verdict(events, about, terms) {
  const judgement = judged(events, about, terms);
  if (!judgement) return "nothing";
  return [judgement.verdict, judgement.rule, judgement.doubt, judgement.through && `through ${judgement.through}`]
    .filter(Boolean)
    .join(" ");
}
