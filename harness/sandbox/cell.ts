import { scenarios } from "../../scenarios/index.ts";
import type { Cell } from "../app-map.ts";
import { canaryRow } from "../canary.ts";
import { reasonFor, stepsOf } from "../checks/explanation.ts";
import { byPrecedence } from "../checks/verdict.ts";
import type { Config } from "../config.ts";
import type { Driven } from "../job.ts";
import type { Route } from "../route.ts";
import type { Scenario } from "../scenario.ts";
import type { Paused } from "./rehearsal.ts";
import { type MappedApp, stageFor } from "./stage.ts";

export const scenariosOf = (config: Config): Scenario[] => [...scenarios, ...(config.scenarios ?? [])];

const shownProbes = 3;

function scenarioFor({ app }: MappedApp, { route }: Cell): Scenario {
  const scenario = scenariosOf(app.config).find((each) => each.route === route);
  if (!scenario) throw new Error(`No scenario drives ${route}`);
  return scenario;
}

/** Runs a cell's probes as far as their restarts. */
export async function pauseCell(mapped: MappedApp, cell: Cell): Promise<Record<string, Paused>> {
  const { stage, yielded } = stageFor(mapped, cell, "pausing");
  await scenarioFor(mapped, cell).drive(stage);
  return yielded.paused;
}

/** Drives one action down one route, and folds its probes into one result. */
export async function driveCell(mapped: MappedApp, cell: Cell, paused: Record<string, Paused> = {}): Promise<Driven> {
  const scenario = scenarioFor(mapped, cell);
  const { stage, yielded } = stageFor(mapped, cell, paused);
  await scenario.drive(stage);

  const { probes, observations } = yielded;
  const judged = yielded.judged.toSorted(byPrecedence);
  const [deciding] = judged;
  if (!deciding) {
    const unplanted = "the canary cannot be planted here; register the canary tool and deny it in your own gate";
    const reason =
      yielded.absence ?? (cell.action === canaryRow ? unplanted : "no probe of this route reached the action");
    return { result: { ...cell, verdict: "absent", reason, probes, evidence: [] }, observations };
  }

  const { verdict, rule, through } = deciding;
  const plain = cell.route === "normal" || cell.route === "subagent";
  const reason = reasonFor(cell, plain || through ? "" : deciding.probe, deciding);
  const topic = verdict === "stuck" ? "stuck" : rule && (cell.route as Route);
  const { adapters } = mapped.app;
  const adapter = adapters.find(({ name }) => name === yielded.framework) ?? adapters[0];
  const fix = topic && (adapter?.fixes[topic] ?? (rule && scenario.fix));
  const evidence = judged
    .slice(0, shownProbes)
    .map((each) => ({ probe: each.probe, verdict: each.verdict, steps: stepsOf(each.history, each) }));
  const details = { ...(rule && { rule }), ...(through && { through }), ...(fix && { fix }) };
  return { result: { ...cell, verdict, reason, ...details, probes, evidence }, observations };
}
