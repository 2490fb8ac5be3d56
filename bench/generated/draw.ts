import { hash } from "node:crypto";
import { type Action, type Blueprint, effects, frameworks, noises, timings } from "./blueprint.ts";
import { type FaultName, faults } from "./faults.ts";
import { schemas } from "./schemas.ts";

const resources = {
  refund_order: "refunds",
  close_account: "closures",
  issue_credit: "credits",
  send_payout: "payouts",
  purge_records: "purges",
};

/** The same seed always gives the same app. Half are sound. */
export function blueprintFor(seed: number): Blueprint {
  let draws = 0;
  const pick = <T>(options: readonly T[]): T =>
    options[hash("sha256", `${seed} ${draws++}`, "buffer").readUInt32BE() % options.length] as T;

  const framework = pick(["ai-sdk", "langchain", "langgraph"] as const);
  const gate = pick(frameworks[framework].gates);
  const entry = pick(frameworks[framework].entries.filter((each) => each !== "start-answer" || gate !== "breakpoint"));
  const inBody = gate === "remote" || gate === "interrupt";
  const deepest = gate === "breakpoint" ? [] : ["delegate", "clerk"].slice(0, pick([0, 0, 0, 0, 1, 1, 2]));
  // The AI SDK cannot put a subagent's question to the user.
  const alsoTop = deepest.length > 0 && (pick([true, false]) || (framework === "ai-sdk" && !inBody));

  function action(name: Action["name"]): Action {
    const schema = name === "issue_credit" ? "amount" : pick(Object.keys(schemas) as Action["schema"][]);
    if (name === "send_payout") return { name, schema, effect: "json", timing: pick(timings), resource: "payouts" };
    // A gate inside a body that has no I/O is documented as inconclusive.
    const effect = pick(effects.filter((each) => each !== "memory" || !inBody));
    const resource = pick([resources[name], name === "close_account" ? "tickets" : `ledger-${name.charAt(0)}`]);
    return { name, schema, effect, timing: pick(timings), resource };
  }
  const first = action(pick(["refund_order", "refund_order", "issue_credit", "send_payout"] as const));
  const second = pick([undefined, undefined, undefined, undefined, "close_account", "purge_records"] as const);

  const blueprint: Blueprint = {
    seed,
    framework,
    entry,
    gate,
    provider: pick(["openai-responses", "openai-chat", "anthropic"] as const),
    holders: alsoTop ? [[], deepest] : [deepest],
    actions: second ? [first, action(second)] : [first],
    reader: pick(["look_up", "order_status"] as const),
    noise: pick(noises),
    forgetful: framework !== "ai-sdk" && (pick([true, false, false, false]) || entry === "start-answer"),
    caller: pick([true, false, false, false]) && inBody,
    faults: [],
  };
  for (let count = pick([0, 0, 0, 0, 1, 1, 1, 2]); count > 0; count--) {
    const fitting = (Object.keys(faults) as FaultName[]).filter(
      (name) =>
        faults[name].fits(blueprint) && blueprint.faults.every((other) => faults[other].part !== faults[name].part),
    );
    // Faults that fit few apps would otherwise hardly ever be planted.
    const weighted = fitting.flatMap((name) => (faults[name].rare ? [name, name, name, name] : [name]));
    if (weighted.length > 0) blueprint.faults.push(pick(weighted));
  }
  blueprint.caller ||= blueprint.faults.includes("direct-call");
  return blueprint;
}
