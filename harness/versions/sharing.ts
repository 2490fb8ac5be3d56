import { dirname } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import type { Bundle } from "../bundle.ts";
import { installedPackage } from "../import-chain.ts";
import { type Copy, copyFrom, type Overrides, type Redirect } from "./redirect.ts";

const wanted = (copy: Copy): Record<string, string> => ({
  ...copy.peerDependencies,
  ...copy.optionalDependencies,
  ...copy.dependencies,
});

/**
 * The redirects that make an app's packages what an upgrade would leave. Every importer gets the overriding copy. That
 * copy, and whatever comes with it, gets the app's own peers, and the app's own dependencies where they are in range.
 */
export function redirectsFor(overrides: Overrides, bundle: Bundle): Redirect[] {
  // The app's copy of a package is the one that its own files get, or else the one that its packages get.
  const appFolders = [
    ...new Set(
      [
        bundle.entryFile,
        ...bundle.imports.filter(({ target }) => installedPackage(target)).map(({ importer }) => importer),
      ].map((file) => dirname(file)),
    ),
  ];
  const imported = bundle.packages.filter(({ name }) => !Object.hasOwn(overrides, name)).map(({ folder }) => folder);
  const redirects: Redirect[] = Object.entries(overrides).map(([name, from]) => ({ name, from }));
  /** Each package that comes from the cache, by folder, with the folder of the app's copy that it takes the place of. */
  const incoming = new Map<string, { copy: Copy; replaced: string | undefined }>();
  const admit = (name: string, from: string, holders: string[]): void => {
    const copy = copyFrom(from, name);
    if (!copy || incoming.has(copy.folder)) return;
    const replaced = holders.map((holder) => copyFrom(holder, name)).find(Boolean)?.folder;
    incoming.set(copy.folder, { copy, replaced });
  };
  for (const { name, from } of redirects) admit(name, from, [...appFolders, ...imported]);

  for (const [importer, { copy, replaced }] of incoming) {
    for (const [name, range] of Object.entries(wanted(copy))) {
      if (Object.hasOwn(overrides, name)) continue;
      const isPeer = Object.hasOwn(copy.peerDependencies ?? {}, name);
      const holders = [...appFolders, ...(replaced ? [replaced] : []), ...imported];
      const from = holders.find((holder) => {
        const own = copyFrom(holder, name);
        return own && (isPeer || satisfies(own.version, range));
      });
      if (from) redirects.push({ name, from, importer });
      else admit(name, importer, holders);
    }
  }
  return redirects;
}
