import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import { SetupError } from "../setup-error.ts";

/** A package, and versions of it as typed: each exact, a tag or a range. */
export interface Spec {
  name: string;
  wanted: string[];
}

/** One version of each package, by name. */
export type Versions = Record<string, string>;

const mostRuns = 64;
const longestSpec = 2000;

/** Stricter than a registry is. A name goes on a command line and into a path, where it must stay a name. */
const packageAt = /^((?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]{0,213})@(.+)$/is;

const isVersion = (text: string): boolean => text !== "" && (/^[a-z][\w.-]*$/i.test(text) || validRange(text) !== null);

function parse(text: string, separator: string, example: string): Spec {
  const [, name, list] = (text.length <= longestSpec && packageAt.exec(text.trim())) || [];
  if (!name || !list) {
    throw new SetupError(
      `${JSON.stringify(text.slice(0, 80))} is not a package with versions. Type it as in: ${example}`,
    );
  }
  const wanted = list.split(separator).map((each) => each.trim());
  const stray = wanted.find((each) => !isVersion(each) || each.includes(".."));
  if (stray !== undefined) {
    throw new SetupError(
      `${JSON.stringify(stray)} is not a version, tag or range of ${name}. Type it as in: ${example}`,
    );
  }
  return { name, wanted: wanted.map((each) => valid(each) ?? each) };
}

/** Reads `PKG@GOOD..BAD`. */
export function parseSpan(text: string): Spec {
  const example = "canary bisect ai@7.0.150..7.0.160";
  const spec = parse(text, "..", example);
  if (spec.wanted.length === 2) return spec;
  throw new SetupError(`Give two versions of ${spec.name}, joined by "..", as in: ${example}`);
}

/** Reads each `PKG@V1,V2`, and gives every combination. The first has each package's first version. */
export function parseCombinations(texts: string[]): Versions[] {
  const specs = texts.map((text) => parse(text, ",", "canary matrix ai@7.0.154,latest"));
  const twice = specs.find(({ name }, index) => specs.findIndex((other) => other.name === name) < index);
  if (twice) throw new SetupError(`${twice.name} is named twice. List its versions once: ${twice.name}@V1,V2`);
  const runs = specs.reduce((product, { wanted }) => product * wanted.length, 1);
  if (runs > mostRuns) {
    throw new SetupError(
      `That makes ${runs} runs, and the limit is ${mostRuns}. List fewer, or use \`canary bisect\`.`,
    );
  }
  return specs.reduce<Versions[]>(
    (earlier, { name, wanted }) => earlier.flatMap((versions) => wanted.map((each) => ({ ...versions, [name]: each }))),
    [{}],
  );
}

/** `ai 7.0.154, zod 4.6.7` */
export const describeVersions = (versions: Versions): string =>
  Object.entries(versions)
    .map((entry) => entry.join(" "))
    .join(", ");
