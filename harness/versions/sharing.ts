import { dirname, join } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import type { Bundle } from "../bundle.ts";
import { installedPackage } from "../import-chain.ts";
import { type Copy, copyFrom, copyIn, everywhere, type Overrides, type Redirect } from "./redirect.ts";

const wanted = (copy: Copy): Record<string, string> => ({
  ...copy.peerDependencies,
  ...copy.optionalDependencies,
  ...copy.dependencies,
});

/** Those of some packages that a bundle imports, or that one of its packages depends on. */
function usedBy({ packages }: Bundle, redirects: Redirect[]): Redirect[] {
  const names = new Set(packages.map(({ folder }) => installedPackage(folder)?.name));
  const folders = new Set(packages.map(({ folder }) => folder));
  for (const folder of folders) {
    if (redirects.every(({ name }) => names.has(name))) break;
    for (const name of Object.keys(wanted(copyIn(folder)))) {
      names.add(name);
      folders.add(copyFrom(folder, name, redirects)?.folder ?? folder);
    }
  }
  return redirects.filter(({ name }) => names.has(name));
}

/**
 * The redirects that make an app's packages what an upgrade would leave. Every importer gets the overriding copy. That
 * copy, and whatever comes with it, gets the app's own peers, and the app's own dependencies where they are in range.
 */
export function redirectsFor(overrides: Overrides, bundle: Bundle): Redirect[] {
  const { entryFile, imports, packages } = bundle;
  const isOverridden = (name: string): boolean => Object.hasOwn(overrides.folders, name);
  const importers = imports.filter(({ target }) => installedPackage(target)).map(({ importer }) => importer);
  const own = [...new Set([entryFile, ...importers].map((file) => dirname(file)))];
  const imported = packages.filter(({ name }) => !isOverridden(name)).map(({ folder }) => folder);

  const redirects = everywhere(overrides);
  /** Each package that comes from the cache, by folder, with the folder of the app's copy that it takes the place of. */
  const incoming = new Map<string, { name: string; copy: Copy; replaced: string[] }>();
  const admit = (name: string, from: string, holders: string[]): void => {
    const copy = copyFrom(from, name);
    if (!copy || incoming.has(copy.folder)) return;
    const replaced = holders.flatMap((holder) => copyFrom(holder, name)?.folder ?? []).slice(0, 1);
    incoming.set(copy.folder, { name, copy, replaced });
  };
  for (const { name, from } of usedBy(bundle, redirects)) {
    overrides.unused.delete(name);
    admit(name, from, [...own, ...imported]);
  }

  for (const [importer, { name: importerName, copy, replaced }] of incoming) {
    // The app's copy of a package is the one that its own files get, or else the one that its packages get.
    const holders = [...own, ...replaced, ...imported];
    for (const [name, range] of Object.entries(wanted(copy))) {
      if (isOverridden(name)) continue;
      const isPeer = Object.hasOwn(copy.peerDependencies ?? {}, name) && !Object.hasOwn(copy.dependencies ?? {}, name);
      const fits = (from: string): boolean => {
        const version = copyFrom(from, name)?.version;
        return version !== undefined && (isPeer || satisfies(version, range));
      };
      // All apps load in one process. Any copy in range will do for a dependency, so the first choice stands.
      const key = join(importer, name);
      if (isPeer || !overrides.chosen.has(key)) overrides.chosen.set(key, holders.find(fits));
      const from = overrides.chosen.get(key);
      if (from === undefined) {
        admit(name, importer, holders);
        continue;
      }
      redirects.push({ name, from, importer });
      const { version = "" } = copyFrom(from, name) ?? {};
      if (!satisfies(version, range)) {
        overrides.notes.add(`${importerName} ${copy.version} asks for ${name} ${range}, and got ${version}.`);
      }
    }
  }
  return redirects;
}
