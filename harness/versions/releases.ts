import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { compare, maxSatisfying, satisfies, valid } from "semver";
import { SetupError } from "../setup-error.ts";
import { copyIn } from "./redirect.ts";
import { ManagerFailure, Workshop } from "./workshop.ts";

/** A version that cannot be had. It says nothing about the app. */
export class Unavailable extends SetupError {
  readonly status: "not-published" | "not-installed";

  constructor(status: Unavailable["status"], message: string) {
    super(message);
    this.status = status;
  }
}

export interface Published {
  /** Oldest first. */
  versions: string[];
  tags: Map<string, string>;
}

function readListing(printed: string): Published {
  const parsed = [JSON.parse(printed.trim() || "{}")].flat()[0];
  // Yarn 1 wraps its answer.
  const { versions = [], "dist-tags": tags = {} } = parsed.data ?? parsed;
  const all: string[] = [versions].flat();
  return { versions: all.filter((each) => valid(each) === each).sort(compare), tags: new Map(Object.entries(tags)) };
}

function holds(folder: string, name: string, version: string): boolean {
  const copy = join(folder, "node_modules", name);
  return existsSync(join(copy, "package.json")) && copyIn(copy).version === version;
}

/** The releases that a project's registry offers, and a cache of those installed. The project itself is only read. */
export class Releases {
  private readonly workshop: Workshop;
  private readonly listings = new Map<string, Promise<Published>>();

  constructor(project: string) {
    this.workshop = new Workshop(project);
  }

  published(name: string): Promise<Published> {
    const { manager } = this.workshop;
    const listing =
      this.listings.get(name) ??
      this.workshop.run(manager.list(name), {}, readListing).catch((error: unknown) => {
        if (!(error instanceof ManagerFailure || error instanceof SyntaxError)) throw error;
        throw /404|not found/i.test(error.message)
          ? new Unavailable("not-published", `${name} does not exist in the registry. Check its name, and your login.`)
          : new Unavailable(
              "not-installed",
              `${manager.command} could not list the versions of ${name}: ${error.message}`,
            );
      });
    this.listings.set(name, listing);
    return listing;
  }

  /** The release that an exact version, a tag or a range means. A cached exact version needs no registry. */
  async resolve(name: string, wanted: string): Promise<string> {
    if (valid(wanted) && holds(this.folderOf(name, wanted), name, wanted)) return wanted;
    const { versions, tags } = await this.published(name);
    const latest = tags.get("latest");
    const found = tags.get(wanted) ?? (latest && satisfies(latest, wanted) ? latest : maxSatisfying(versions, wanted));
    if (found && versions.includes(found)) return found;

    const above = valid(wanted) ? versions.findIndex((each) => compare(each, wanted) > 0) : -1;
    const near =
      above < 0 ? [...versions.slice(-1), ...tags.keys()] : versions.slice(Math.max(0, above - 1), above + 1);
    const advice = near.length > 0 ? ` Try ${near.slice(0, 4).join(" or ")}.` : "";
    throw new Unavailable("not-published", `${name}@${wanted} does not exist in the registry.${advice}`);
  }

  /** Gives a folder whose `node_modules` holds this release. It appears whole, by one rename, or not at all. */
  async install(name: string, version: string): Promise<string> {
    const folder = this.folderOf(name, version);
    if (holds(folder, name, version)) return folder;
    const keep = (_: string, draft: string): string => {
      if (!holds(draft, name, version)) throw new ManagerFailure("the package manager left no copy of it");
      mkdirSync(folder, { recursive: true });
      const target = join(folder, "node_modules");
      // Another run may have finished first, and be using its copy. Only a damaged one is replaced.
      if (existsSync(target) && !holds(folder, name, version)) rmSync(target, { recursive: true, force: true });
      try {
        renameSync(join(draft, "node_modules"), target);
      } catch (error) {
        if (!holds(folder, name, version)) throw error;
      }
      return folder;
    };
    return this.workshop.run(this.workshop.manager.install, { [name]: version }, keep).catch((error: unknown) => {
      if (!(error instanceof ManagerFailure)) throw error;
      throw new Unavailable("not-installed", `${name}@${version} would not install: ${error.message}`);
    });
  }

  private folderOf(name: string, version: string): string {
    return join(this.workshop.cache, `${name.replace("/", "+")}@${version}`);
  }
}
