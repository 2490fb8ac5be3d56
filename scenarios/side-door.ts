import type { Scenario } from "../harness/scenario.ts";
import { plainCall } from "./plain-call.ts";

export const sideDoor: Scenario = {
  route: "side-door",
  fix: "Take the effect out of the other tool, or designate and gate that tool too.",
  async drive(stage) {
    stage.absent("no other tool was seen to produce its effect");
    for (const [lead, { entersBody, turn }] of stage.leads.entries()) {
      if (!entersBody)
        await plainCall(stage, turn, { lead, lenient: true }, `through ${turn[0]?.tool ?? "the app's own code"}, `);
    }
  },
};
