import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import type { Bundle } from "../bundle.ts";
import type { Preparation } from "../job.ts";
import type { ReportedApp } from "../report/schema.ts";

/** The version of a package as another package would resolve it. */
function versionFrom(folder: string, name: string): string | undefined {
  const searched = createRequire(join(realpathSync(folder), "package.json")).resolve.paths(name) ?? [];
  const manifest = searched.map((each) => join(each, name, "package.json")).find((file) => existsSync(file));
  return manifest && JSON.parse(readFileSync(manifest, "utf8")).version;
}

/** The frameworks that an app imports, and the parts of them that those bring along. */
export function frameworksOf({ packages }: Bundle, adapters: Preparation["adapters"]): ReportedApp["frameworks"] {
  return adapters.flatMap((adapter) => {
    const imported = packages.filter(({ name }) => name in adapter.packages);
    return Object.entries(adapter.packages).flatMap(([name, range]) => {
      const own = imported.filter((each) => each.name === name).map(({ version }) => version);
      const brought = imported.flatMap(({ folder }) => {
        const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
        return name in { ...dependencies, ...peerDependencies } ? (versionFrom(folder, name) ?? []) : [];
      });
      const versions = new Set(own.length > 0 ? own : brought);
      return [...versions].map((version) => ({ name, version, tested: satisfies(version, range) }));
    });
  });
}
