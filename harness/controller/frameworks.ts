import satisfies from "semver/functions/satisfies.js";
import type { Bundle } from "../bundle.ts";
import type { Preparation } from "../job.ts";
import type { ReportedApp } from "../report/schema.ts";
import { copyFrom, copyIn } from "../versions/redirect.ts";

/** The frameworks that an app imports, and the parts of them that those bring along. */
export function frameworksOf(
  { packages, redirects }: Bundle,
  adapters: Preparation["adapters"],
): ReportedApp["frameworks"] {
  return adapters.flatMap((adapter) => {
    const imported = packages.filter(({ name }) => name in adapter.packages);
    return Object.entries(adapter.packages).flatMap(([name, range]) => {
      const own = imported.filter((each) => each.name === name).map(({ version }) => version);
      const brought = imported.flatMap(({ folder }) => {
        const { dependencies, peerDependencies } = copyIn(folder);
        const brings = name in { ...dependencies, ...peerDependencies };
        return brings ? (copyFrom(folder, name, redirects)?.version ?? []) : [];
      });
      const versions = new Set(own.length > 0 ? own : brought);
      return [...versions].map((version) => ({ name, version, tested: satisfies(version, range) }));
    });
  });
}
