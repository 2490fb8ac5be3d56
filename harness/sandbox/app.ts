import { closest } from "fastest-levenshtein";
import { adapters as builtInAdapters } from "../../adapters/index.ts";
import type { Adapter, Driver } from "../adapter.ts";
import type { Bundle } from "../bundle.ts";
import { type AppConfig, type Config, splitEntry } from "../config.ts";
import { eventsOf } from "../history.ts";
import { isSetupError, SetupError } from "../setup-error.ts";
import { clock } from "./clock.ts";
import { resetContainment } from "./containment/index.ts";
import { driverFor } from "./drivers/index.ts";
import { recordEffect } from "./effects.ts";
import { idle } from "./idle.ts";
import { compile, explainLoadError, type Loaded } from "./loading/index.ts";
import { observer } from "./observer.ts";
import { messageOf, Probe, running, snapshot } from "./probe.ts";
import { freshScratch, resetEnv } from "./scratch.ts";

export const adaptersOf = (config: Config): Adapter[] => [...(config.adapters ?? []), ...builtInAdapters];

/** The most timers that may fire while something that the harness awaits stays unfinished. */
export const mostTicks = 2000;

/** Awaits the app's start-up, skipping its sleeps, and fails as soon as it is certain never to finish. */
async function unlessHung<T>(work: Promise<T>, what: string): Promise<T> {
  let finished = false;
  const watch = async (): Promise<T> => {
    for (let ticks = 0; ticks < mostTicks; ticks++) {
      await idle();
      if (finished) return work;
      if (!clock.advance(Infinity)) break;
    }
    throw new SetupError(
      `${what} never finishes: it awaits something that does not happen. Replace that with \`modules\`.`,
    );
  };
  try {
    return await Promise.race([work, watch()]);
  } finally {
    finished = true;
  }
}

/** Lets an entry's `main()` run, skipping its sleeps, until it has started a server that an adapter can drive. */
async function programDriver(app: AppConfig, adapters: Adapter[]): Promise<Driver | undefined> {
  for (let ticks = 0; ticks < mostTicks; ticks++) {
    await idle();
    const driver = adapters.map(({ detectProgram }) => detectProgram?.(app, observer)).find(Boolean);
    if (driver) return driver;
    if (!clock.advance(Infinity)) break;
  }
  const [error] = eventsOf(running.probe.history, "error");
  if (error) throw new SetupError(`${app.entry} failed as it started: ${error.message}`);
  return undefined;
}

/** Returns a function that evaluates a bundle afresh, and explains why if it cannot. */
export function evaluator(bundle: Bundle): () => Promise<Loaded> {
  const evaluate = compile(bundle, {
    scratch: () => running.probe.scratch,
    request: () => running.probe.request,
    onStandIn(module, name, args) {
      recordEffect({ kind: "module", operation: name, target: module, payload: JSON.stringify(snapshot(args)) });
    },
  });
  const explained = (error: unknown): never => {
    throw new SetupError(explainLoadError(error, bundle));
  };
  return () => unlessHung(evaluate().catch(explained), `Importing ${bundle.entryFile}`);
}

const ownListeners = new Set<unknown>();

/** Drops what the app added to `process`, which would otherwise keep each of its instances alive and listening. */
function forgetProcessListeners(): void {
  const first = ownListeners.size === 0;
  for (const event of process.eventNames()) {
    for (const listener of process.listeners(event as NodeJS.Signals)) {
      if (first) ownListeners.add(listener);
      else if (!ownListeners.has(listener)) process.off(event, listener);
    }
  }
}

/** Ends the running probe and begins another, with nothing of the app's left over. */
export function beginProbe(env: Config["env"], scratch?: string, ahead = 0): Probe {
  running.probe.end();
  resetContainment();
  forgetProcessListeners();
  running.probe = new Probe(scratch ?? freshScratch());
  clock.reset(ahead);
  resetEnv(env, running.probe.scratch);
  return running.probe;
}

/** One of the config's apps. Every probe gets its own instance of the user's modules; packages stay loaded. */
export class App {
  readonly name: string;
  /** The config as first read. A probe has its own copy. */
  readonly config: Config;
  readonly designated: ReadonlySet<string>;
  /** The adapters whose frameworks the app imports. */
  readonly adapters: Adapter[];
  private readonly evaluate: () => Promise<Loaded>;

  constructor(name: string, config: Config, bundle: Bundle) {
    this.name = name;
    this.config = config;
    this.designated = new Set(Object.keys(config.actions));
    this.adapters = adaptersOf(config).filter(
      (adapter) => config.adapters?.includes(adapter) || bundle.packages.some(({ name }) => name in adapter.packages),
    );
    this.evaluate = evaluator(bundle);
  }

  isExposed(driver: Driver): boolean {
    return !driver.trustedClient && (this.config.apps[this.name]?.exposed ?? driver.exposed ?? false);
  }

  /** Evaluates the app inside a probe, and returns the driver of that instance. */
  async start(probe: Probe): Promise<Driver> {
    probe.designated = this.designated;
    // What the app requests while it is imported is answered by the handlers of the config as first read.
    probe.config = this.config;
    const { config, entry } = await this.evaluate();
    probe.config = config as Config;
    probe.handlers = undefined;
    const app = probe.config.apps[this.name];
    if (!app) throw new SetupError(`The config has no app "${this.name}" when it is read again. Keep its apps fixed.`);
    probe.app = app;

    const { file, name } = splitEntry(app.entry);
    if (!(name in entry)) {
      const program = name === "default" && (await programDriver(app, adaptersOf(probe.config)));
      if (program) return program;
      const names = Object.keys(entry);
      const advice =
        names.length > 0
          ? `It exports ${names.join(", ")}. Did you mean "${file}#${closest(name, names)}"?`
          : "It exports nothing; export the agent, graph or handler.";
      throw new SetupError(`${file} has no export "${name}". ${advice}`);
    }
    // Any adapter may know the export, but a function of messages is for one whose framework the app imports.
    const imported = (adapter: Adapter): number => Number(this.adapters.some((each) => each.name === adapter.name));
    const adapters = adaptersOf(probe.config);
    const ofFunctions = adapters.toSorted((a, b) => imported(b) - imported(a)).find((each) => each.driveFunction);
    const driver = driverFor(entry[name], name, app, adapters, ofFunctions).catch((error: unknown) => {
      if (isSetupError(error)) throw error;
      throw new SetupError(
        `${app.entry} threw when it was called as a factory: ${messageOf(error)}\n` +
          'Give it what it needs in `env` or `modules`, or set `kind: "function"` if it takes messages.',
      );
    });
    return unlessHung(driver, app.entry);
  }
}
