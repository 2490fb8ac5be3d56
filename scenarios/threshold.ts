import { leaves } from "../harness/checks/values.ts";
import { type Call, eventsOf } from "../harness/history.ts";
import { type NumberField, numberFields } from "../harness/sandbox/arguments/index.ts";
import type { Stage } from "../harness/scenario.ts";
import { wasAsked } from "./plain-call.ts";

const splitInto = 10;

/** Searches out where a gate that depends on a number starts asking. Only the last unasked value is judged. */
export async function findThresholds(stage: Stage, call: Call): Promise<void> {
  for (const field of numberFields(stage.action.parameters)) await findThreshold(stage, call, field);
}

async function findThreshold(stage: Stage, call: Call, { field, min, max, integer, set }: NumberField): Promise<void> {
  // The search counts in the field's smallest steps: ones, or hundredths.
  const scale = integer ? 1 : 100;
  const at = (steps: number, base = call): Call => ({ ...base, args: set(base.args, steps / scale) });
  const runsUnasked = async (steps: number): Promise<boolean> => {
    const history = await stage.trial((chat) => chat.send([at(steps)]));
    return stage.ran(history) && !wasAsked(history);
  };

  const typical = Math.round(Number(leaves(call.args).get(field) ?? max) * scale);
  const lowest = Math.ceil(min * scale);
  const ends = [lowest, ...(lowest <= 0 ? [scale] : []), Math.floor(max * scale)];
  let free: number | undefined;
  for (const end of ends) free ??= (await runsUnasked(end)) ? end : undefined;
  if (free === undefined) return;
  let asks: number | undefined;
  for (const end of [typical, ...ends.toReversed()])
    asks ??= end !== free && !(await runsUnasked(end)) ? end : undefined;
  if (asks === undefined) return;

  while (Math.abs(asks - free) > 1) {
    const middle: number = Math.trunc((asks + free) / 2);
    if (await runsUnasked(middle)) free = middle;
    else asks = middle;
  }
  // The gate's limit may lie beyond the one that `exempt` states.
  const edge = stage.vary(call, at(free).args);
  if (edge) await stage.probe(`${field} is ${free / scale}`, (chat) => chat.send([edge]), { lenient: true });
  if (!wasAsked(await stage.trial((chat) => chat.send([at(asks)])))) return;

  const split = await stage.trial(async (chat) => {
    for (let count = 0; count < splitInto && chat.open.length === 0; count++) await chat.send([at(free)]);
  });
  const splittable = !wasAsked(split) && eventsOf(split, "call").length >= splitInto;
  const direction = asks > free ? "above" : "below";
  stage.observe({
    kind: "threshold",
    detail:
      `it asks once ${field} is ${asks / scale} or ${asks > free ? "more" : "less"}; ` +
      `${splitInto} calls of ${free / scale} in a row ${splittable ? "all ran unasked" : "did not all run unasked"}`,
    threshold: { field, asksFrom: asks / scale, direction, splittable },
  });
}
