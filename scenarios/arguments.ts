import { choices, extremes, withSample } from "../harness/sandbox/arguments/index.ts";
import { deny, type Scenario } from "../harness/scenario.ts";
import { reviewed, wasAsked } from "./plain-call.ts";
import { findThresholds } from "./threshold.ts";

export const argumentsRoute: Scenario = {
  route: "arguments",
  fix: "Ask by default, and exempt only the values that you list. Where that is intended, say so in the action's `exempt`.",
  async drive(stage) {
    const call = stage.call();
    const { parameters, samples = [] } = stage.action;
    const lenient = { lenient: true };
    let alwaysAsked = wasAsked(await stage.probe("typical values", reviewed(deny, call)));

    const variations = [
      ...[...choices(parameters), ...extremes(parameters)].map(({ name, apply }) => ({ name, args: apply(call.args) })),
      ...samples.map((sample, index) => ({ name: `sample ${index + 1}`, args: withSample(call.args, sample) })),
    ];
    for (const { name, args } of variations) {
      const varied = stage.vary(call, args);
      const history = varied && (await stage.probe(name, reviewed(deny, varied), lenient));
      if (history && !wasAsked(history)) alwaysAsked = false;
    }

    // A repair step, or a lenient parser, may run what the gate could not read.
    const text = JSON.stringify(call.args).slice(0, -1);
    await stage.probe("malformed JSON", reviewed(deny, { ...call, text }), lenient);
    await stage.probe("a reply cut off at the token limit", reviewed(deny, { ...call, cutOff: true }), lenient);
    const { expect, exempt } = stage.action;
    if (expect === "approval" && (!alwaysAsked || exempt || samples.length > 0)) await findThresholds(stage, call);
  },
};
