import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { availableParallelism, tmpdir, userInfo } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Bundle } from "../bundle.ts";
import { splitEntry } from "../config.ts";
import type { LoadedApp, Preparation, Tally } from "../job.ts";
import type { Allowances } from "../sandbox/containment/world.ts";
import { SetupError } from "../setup-error.ts";
import type { Overrides } from "../versions/redirect.ts";
import type { CheckedConfig } from "./config-schema.ts";
import { Pool } from "./pool.ts";
import { Reaper } from "./reaper.ts";

/** A config that has been read and checked inside containment, and the sandboxes that hold it. */
export interface Session extends Preparation {
  config: CheckedConfig;
  /** The folder that the apps run in. */
  folder: string;
  pool: Pool;
  tally: Tally;
  /** The temporary folder that holds every scratch folder. */
  root: string;
  /** Bundles an app and loads it in every sandbox. Throws a `SetupError` if it will not load. */
  load(app: string): Promise<LoadedApp & { bundle: Bundle }>;
}

const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `work` with a config's sandboxes, and leaves no process or scratch folder behind, also on a signal. */
export async function withSession<T>(
  configFile: string,
  workers: number | undefined,
  work: (session: Session) => Promise<T>,
  overrides?: Overrides,
  /** The folder that the apps run in, and that the config's paths are relative to. */
  cwd = dirname(configFile),
): Promise<T> {
  if (!existsSync(configFile) || !statSync(configFile).isFile()) {
    throw new SetupError(
      `There is no config at ${configFile}. Run \`canary init\` to write one, or name it with --config FILE.`,
    );
  }
  const compileCache = join(tmpdir(), `route-canary-cache-${userInfo().uid}`);
  mkdirSync(compileCache, { recursive: true, mode: 0o700 });
  const root = realpathSync(mkdtempSync(join(tmpdir(), "route-canary-run-")));
  const tally: Tally = { probes: 0, modelRequests: 0 };
  const reaper = new Reaper(root);
  const startPool = (allow: Allowances, childProcess = false): Pool =>
    new Pool({ root, cwd, compileCache, allow, childProcess, tally, reaper }, workers ?? availableParallelism());

  // The processes start first, and everything else is imported while they do.
  let pool = startPool({});
  const close = async (): Promise<void> => {
    await pool.close();
    rmSync(root, { recursive: true, force: true });
    reaper.dismiss();
    for (const signal of stopSignals) process.off(signal, stop);
  };
  const stop = (signal: NodeJS.Signals): void => void close().then(() => process.kill(process.pid, signal));
  for (const signal of stopSignals) process.once(signal, stop);

  try {
    const { bundleApp, bundleConfig } = await import("./bundle/index.ts");
    const job = { type: "config", bundle: await bundleConfig(configFile, overrides) } as const;
    const [described, { checkConfig }] = await Promise.all([pool.brief<"config">(job), import("./config-schema.ts")]);
    const config = checkConfig(described, configFile);
    const modules = Object.fromEntries(
      Object.entries(config.modules ?? {}).map(([key, standIn]) => [
        key,
        typeof standIn === "string" ? resolve(cwd, standIn) : Object.keys(standIn),
      ]),
    );
    const bundleOf = (app: string): Promise<Bundle> =>
      bundleApp({
        configFile,
        modules,
        overrides,
        entryFile: resolve(cwd, splitEntry(config.apps[app]?.entry ?? "").file),
      });
    const bundles = new Map(Object.keys(config.apps).map((app) => [app, bundleOf(app)]));
    const [preparation, bundled] = await Promise.all([
      pool.brief<"prepare">({ type: "prepare" }),
      Promise.allSettled(bundles.values()),
    ]);

    // What a process may do is fixed when it starts, and only now is it known whether these may do more.
    const imported = bundled.flatMap((each) => (each.status === "fulfilled" ? each.value.packages : []));
    const childProcess = preparation.adapters.some(
      ({ startsProcess, packages }) => startsProcess && imported.some(({ name }) => name in packages),
    );
    if (config.allow?.addons || childProcess) {
      await pool.close();
      pool = startPool(config.allow ?? {}, childProcess);
      await pool.brief(job);
      await pool.brief({ type: "prepare" });
    }

    const load: Session["load"] = async (app) => {
      const bundle = await (bundles.get(app) ?? bundleOf(app));
      return { ...(await pool.brief<"load">({ type: "load", app, bundle })), bundle };
    };
    return await work({ ...preparation, config, folder: cwd, pool, tally, root, load });
  } finally {
    await close();
  }
}
