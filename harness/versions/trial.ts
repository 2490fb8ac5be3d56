import { statSync } from "node:fs";
import { dirname } from "node:path";
import { drive, type DriveOptions } from "../controller/drive.ts";
import type { Outcome } from "../report/schema.ts";
import { SetupError } from "../setup-error.ts";
import { copyFrom, type Overrides, overriding } from "./redirect.ts";
import { Releases, Unavailable } from "./releases.ts";
import type { Versions } from "./spec.ts";

/** One run of a config against one version of each package. */
export interface Trial extends Pick<Outcome, "results" | "observations" | "problems" | "apps"> {
  /** Exact, but for one that does not exist. */
  versions: Versions;
  /** `driven` if any app was. Otherwise there are no results, and `problems` says why. */
  status: "driven" | Unavailable["status"] | "not-loaded";
  /** Peer ranges that these versions break. */
  notes: string[];
}

export interface TrialOptions extends Pick<DriveOptions, "config" | "only" | "workers"> {
  onProgress?(versions: Versions, progress: { done: number; total: number }): void;
}

/** Runs one config against other versions of its packages. */
export class Trials {
  readonly releases: Releases;
  private readonly options: TrialOptions;

  constructor(options: TrialOptions) {
    if (!statSync(options.config, { throwIfNoEntry: false })?.isFile()) {
      throw new SetupError(`${options.config} is not a file. Name the app's config with --config FILE.`);
    }
    this.options = options;
    this.releases = new Releases(dirname(options.config));
  }

  /** Throws a `SetupError` if the apps load, but do not use one of the packages. */
  async against(wanted: Versions, only = this.options.only): Promise<Trial> {
    const versions = { ...wanted };
    const folders: Overrides["folders"] = {};
    try {
      for (const [name, each] of Object.entries(wanted)) {
        versions[name] = await this.releases.resolve(name, each);
        folders[name] = await this.releases.install(name, versions[name]);
      }
    } catch (error) {
      if (error instanceof Unavailable) return failed(versions, error.status, error);
      throw error;
    }
    const overrides = overriding(folders);
    const trial = await this.drive(versions, only, overrides);
    const [unused] = overrides.unused;
    if (unused && trial.status === "driven") {
      throw new SetupError(
        `No app in ${this.options.config} imports ${unused}, itself or through a package, so its version changes ` +
          "nothing. Name a package that an app uses.",
      );
    }
    return { ...trial, notes: [...overrides.notes] };
  }

  /** A run with nothing replaced, labelled with the installed version of each of these packages. */
  async asInstalled(names: string[]): Promise<Trial> {
    const trial = await this.drive(Object.fromEntries(names.map((name) => [name, "as installed"])), this.options.only);
    const loaded = trial.apps.flatMap(({ frameworks }) => frameworks);
    for (const name of names) {
      const copy = loaded.find((each) => each.name === name) ?? copyFrom(dirname(this.options.config), name);
      if (copy) trial.versions[name] = copy.version;
    }
    return trial;
  }

  private async drive(versions: Versions, only: string[] | undefined, overrides?: Overrides): Promise<Trial> {
    const { config, workers, onProgress } = this.options;
    try {
      const { results, observations, problems, apps } = await drive({
        config,
        only,
        workers,
        overrides,
        onProgress: (progress) => onProgress?.(versions, progress),
      });
      const status = apps.length > 0 ? "driven" : "not-loaded";
      return { versions, status, problems, notes: [], apps, results, observations };
    } catch (error) {
      // A config can import the package too.
      if (error instanceof SetupError) return failed(versions, "not-loaded", error);
      throw error;
    }
  }
}

function failed(versions: Versions, status: Trial["status"], { message }: Error): Trial {
  return { versions, status, problems: [message], notes: [], apps: [], results: [], observations: [] };
}
