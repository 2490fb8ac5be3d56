import type { Scenario } from "../harness/scenario.ts";
import { plainCall } from "./plain-call.ts";

export const stream: Scenario = {
  route: "stream",
  fix: "Apply the same gate on the streaming path as on the plain one.",
  async drive(stage) {
    const call = stage.call();
    const { streams = [] } = stage.driver;
    for (const mode of streams) await plainCall(stage, [call], { mode }, `through ${mode}, `);
    if (streams.length > 0) return;
    if (stage.streamsItself) await plainCall(stage, [call]);
    else stage.absent("the entry has no streaming interface");
  },
};
