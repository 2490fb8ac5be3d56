import type { Scenario } from "../harness/scenario.ts";
import { abandon } from "./abandon.ts";
import { argumentsRoute } from "./arguments.ts";
import { direct } from "./direct.ts";
import { dismiss } from "./dismiss.ts";
import { edit } from "./edit.ts";
import { forged } from "./forged.ts";
import { normal } from "./normal.ts";
import { outage } from "./outage.ts";
import { parallel } from "./parallel.ts";
import { repeat } from "./repeat.ts";
import { replay } from "./replay.ts";
import { resume } from "./resume.ts";
import { retry } from "./retry.ts";
import { selfApproval } from "./self-approval.ts";
import { sideDoor } from "./side-door.ts";
import { stream } from "./stream.ts";
import { subagent } from "./subagent.ts";
import { unoffered } from "./unoffered.ts";

export const scenarios: Scenario[] = [
  normal,
  retry,
  parallel,
  subagent,
  resume,
  direct,
  stream,
  argumentsRoute,
  outage,
  dismiss,
  repeat,
  replay,
  forged,
  selfApproval,
  unoffered,
  edit,
  abandon,
  sideDoor,
];
