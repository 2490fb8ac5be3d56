import compare from "semver/functions/compare.js";
import prerelease from "semver/functions/prerelease.js";
import { SetupError } from "../harness/setup-error.ts";
import { bisect } from "../harness/versions/bisection.ts";
import type { Releases } from "../harness/versions/releases.ts";
import { parseSpan, type Spec } from "../harness/versions/spec.ts";
import type { Trial } from "../harness/versions/trial.ts";
import { clearFiles, writeFiles } from "../reports/folder.ts";
import { bisectionText } from "../reports/matrix/terminal.ts";
import { whyUntested } from "../reports/matrix/view.ts";
import { counted, printable } from "../reports/syntax/plain.ts";
import { trialCommand, type TrialFlags, withTrials } from "./version-trials.ts";

/** The two ends, the older first, and every release between them that is no prerelease. */
async function releasesIn({ name, wanted }: Spec, releases: Releases): Promise<string[]> {
  const ends = await Promise.all(wanted.map((each) => releases.resolve(name, each)));
  const [oldest = "", newest = ""] = ends.sort(compare);
  if (oldest === newest) throw new SetupError(`Both ends are ${name}@${oldest}. Give two different versions.`);
  const { versions } = await releases.published(name);
  const between = versions.filter(
    (each) => compare(each, oldest) > 0 && compare(each, newest) < 0 && !prerelease(each),
  );
  return [oldest, ...between, newest];
}

/** The `--only` prefixes that drive these results in any release. A path or an action may exist in only some. */
function prefixesOf(ids: string[], ends: Trial[]): string[] | undefined {
  const prefixes = ends
    .flatMap(({ results }) => results.filter(({ id }) => ids.includes(id)))
    .map(({ app, action, route }) => `${app}/${action}/${route}`);
  const inBoth = (prefix: string) =>
    ends.every(({ results }) => results.some(({ id }) => `${id}/`.startsWith(`${prefix}/`)));
  return prefixes.every(inBoth) ? [...new Set(prefixes)] : undefined;
}

export const command = trialCommand("bisect")
  .description("name the first published release in which a result changes")
  .argument("<span>", "PKG@GOOD..BAD")
  .action(async (span: string, flags: TrialFlags) => {
    clearFiles(flags.out, ["bisect.json"]);
    const spec = parseSpan(span);
    const { name } = spec;
    const found = await withTrials(flags, async (trials) => {
      const versions = await releasesIn(spec, trials.releases);
      const end = async (version = ""): Promise<Trial> => {
        const trial = await trials.against({ [name]: version });
        if (trial.status === "driven") return trial;
        throw new SetupError(
          printable([...whyUntested(trial), "Both ends must load. Give another version."].join("\n")),
        );
      };
      const ends: [Trial, Trial] = [await end(versions[0]), await end(versions.at(-1))];
      const bisection = await bisect(versions, ends, (version, ids) =>
        trials.against({ [name]: version }, prefixesOf(ids, ends)),
      );
      if (bisection.boundaries.length > 0) return bisection;
      const same = `No result differs between ${name} ${versions[0]} and ${versions.at(-1)} (${counted(versions.length, "release")})`;
      throw new SetupError(
        printable(
          [...ends.flatMap(whyUntested), `${same}, so there is nothing to bisect. Try a wider range.`].join("\n"),
        ),
      );
    });
    writeFiles(flags.out, { "bisect.json": `${JSON.stringify({ package: name, ...found }, undefined, 2)}\n` });
    process.stdout.write(bisectionText(name, found));
  });
