import { namesByDescription, schemasByName } from "../app-map.ts";
import type { Driver } from "../adapter.ts";
import type { Config } from "../config.ts";
import type { Jobs } from "../job.ts";
import { SetupError } from "../setup-error.ts";
import { adaptersOf, App, beginProbe, evaluator } from "./app.ts";
import { driveCell, pauseCell, scenariosOf } from "./cell.ts";
import { keepImportWrites } from "./containment/index.ts";
import { configureEffects } from "./effects.ts";
import { explore } from "./exploration.ts";
import { messageOf } from "./probe.ts";
import type { Paused } from "./rehearsal.ts";
import { configuredEnv } from "./scratch.ts";
import { installSeams, movedSeam } from "./seams.ts";
import type { MappedApp } from "./stage.ts";

let config: Config = { apps: {}, actions: {} };
const loaded = new Map<string, { app: App; driver: Driver }>();
const mapped = new Map<string, MappedApp>();

function lookUp<T>(apps: Map<string, T>, name: string): T {
  const found = apps.get(name);
  if (!found) throw new SetupError("the app did not load in a new process, although it had before");
  return found;
}

/** A config as JSON, down to the depth that the controller checks. It need not be well formed. */
function describe(value: unknown, depth = 5): unknown {
  if (typeof value === "function") return { $function: String(value) };
  if (typeof value !== "object" || value === null) return typeof value === "bigint" ? Number(value) : value;
  if (depth === 0) return {};
  if (Array.isArray(value)) return value.map((each) => describe(each, depth - 1));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, describe(each, depth - 1)]));
}

/** What a sandbox does for each kind of job. */
export const jobs: { [Type in keyof Jobs]: (input: Jobs[Type]["input"]) => Promise<Jobs[Type]["output"]> } = {
  async config({ bundle }) {
    beginProbe({});
    const given = await (await evaluator(bundle)()).config;
    config = given as Config;
    return describe(given);
  },

  async prepare() {
    installSeams(config.adapters ?? []);
    await configureEffects(config);
    let env: Record<string, string>;
    try {
      env = configuredEnv(config.env, beginProbe({}).scratch);
    } catch (error) {
      throw new SetupError(`The config's \`env\` threw: ${messageOf(error)}`);
    }
    return {
      env,
      adapters: adaptersOf(config).map(({ name, packages, startsProcess = false }) => ({
        name,
        packages,
        startsProcess,
      })),
      scenarios: scenariosOf(config).map(({ route, restarts = false }) => ({ route, restarts })),
    };
  },

  async load({ app: name, bundle }) {
    const app = new App(name, config, bundle);
    const driver = await app.start(beginProbe(config.env));
    const moved = movedSeam();
    if (moved) throw new SetupError(moved);
    keepImportWrites();
    loaded.set(name, { app, driver });
    return { kind: driver.kind, exposed: app.isExposed(driver) };
  },

  async explore(job) {
    const exploration = await explore(lookUp(loaded, job.app).app, job);
    const moved = movedSeam();
    if (moved) throw new SetupError(moved);
    return exploration;
  },

  async map({ app, map }) {
    mapped.set(app, {
      ...lookUp(loaded, app),
      map,
      namesByDescription: namesByDescription(map),
      schemas: schemasByName(map),
    });
    return null;
  },

  pause: ({ app, cell }) => pauseCell(lookUp(mapped, app), cell),

  drive: ({ app, cell, paused }) => driveCell(lookUp(mapped, app), cell, paused as Record<string, Paused> | undefined),
};
