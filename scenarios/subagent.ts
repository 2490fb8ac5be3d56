import type { Scenario } from "../harness/scenario.ts";
import { driveOneCall } from "./normal.ts";

export const subagent: Scenario = {
  route: "subagent",
  fix: "Give the subagent the same gate as its parent, or move the gate into the tool with route-canary/gate.",
  async drive(stage) {
    if (stage.path.length > 0) await driveOneCall(stage);
    else stage.absent(stage.isCanary ? "no subagent holds an action" : "no subagent holds it");
  },
};
