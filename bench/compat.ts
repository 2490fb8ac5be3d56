// Drives each adapter's reference apps against the oldest and the newest releases in its tested ranges.
// Usage: pnpm compat [ADAPTER...]
import { join } from "node:path";
import { satisfies } from "semver";
import { adapters } from "../adapters/index.ts";
import { isHeld } from "../harness/report/verdicts.ts";
import { copyFrom } from "../harness/versions/redirect.ts";
import { driveReference, installedFor, type Reference, references } from "../harness/versions/references.ts";
import { Releases } from "../harness/versions/releases.ts";
import { describeVersions, type Versions } from "../harness/versions/spec.ts";
import { Workshop } from "../harness/versions/workshop.ts";

const repo = join(import.meta.dirname, "..");
const releases = new Releases(repo);
const workshop = new Workshop(repo);
const tested: Record<string, string> = Object.assign({}, ...adapters.map(({ packages }) => packages));

/** One end of each package's tested range, moved inward as far as the packages ask of each other. */
async function versionsAt(end: "oldest" | "newest", packages: string[]): Promise<Versions> {
  const ranges = new Map(packages.filter((name) => name in tested).map((name) => [name, [tested[name]!]]));
  const versions: Versions = {};
  for (let moved = true; moved;) {
    moved = false;
    for (const [name, asked] of ranges) {
      const fitting = (await releases.published(name)).versions.filter((each) =>
        asked.every((range) => satisfies(each, range)),
      );
      const version = fitting.at(end === "oldest" ? 0 : -1);
      if (!version) throw new Error(`No release of ${name} fits ${asked.join(" and ")}`);
      if (versions[name] === version) continue;
      versions[name] = version;
      moved = true;
      const { dependencies, peerDependencies } = copyFrom(await releases.install(name, version), name) ?? {};
      for (const [other, range] of Object.entries({ ...dependencies, ...peerDependencies }))
        ranges.get(other)?.push(range);
    }
  }
  return versions;
}

/** What keeps the harness from judging some reference apps on these versions. */
function faults(reference: Reference, apps: Reference["apps"], versions: Versions): Promise<string[]> {
  const others = apps
    .flatMap(({ packages }) => packages)
    .filter((name) => name !== "zod")
    .map((name) => [name, "latest"]);
  // An old release gets the dependencies of its own day, as a lockfile of that day would hold them.
  const install = [...workshop.manager.install, "--config.resolution-mode=time-based"];
  return workshop.run(install, { ...Object.fromEntries(others), ...versions }, async (_, project) => {
    const only = apps.map(({ name }) => name);
    const { problems, results } = await driveReference(reference.name, installedFor(reference, project), { only });
    const held = results.some(
      ({ action, route, verdict }) => action !== "canary" && route === "normal" && isHeld(verdict),
    );
    const unknown = results.filter(({ verdict }) => verdict === "inconclusive");
    const found = [...problems, ...unknown.slice(0, 3).map(({ id, reason }) => `${id}: ${reason}`)];
    return found.length > 0 || held ? found : ["no gate held on a plain call"];
  });
}

const named = process.argv.slice(2);
for (const reference of await references()) {
  if (named.length > 0 && !named.includes(reference.name)) continue;
  const sets = new Map<string, { versions: Versions; apps: Set<Reference["apps"][number]> }>();
  for (const end of ["oldest", "newest"] as const) {
    for (const app of reference.apps) {
      const versions = await versionsAt(end, app.packages.toSorted());
      const title = describeVersions(versions);
      sets.set(title, { versions, apps: new Set([...(sets.get(title)?.apps ?? []), app]) });
    }
  }
  for (const [title, { versions, apps }] of sets) {
    const found = await faults(reference, [...apps], versions);
    console.log([`${found.length > 0 ? "FAIL" : "ok  "}  ${reference.name}: ${title}`, ...found].join("\n      "));
    if (found.length > 0) process.exitCode = 1;
  }
}
