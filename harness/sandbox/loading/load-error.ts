import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Bundle, Import } from "../../bundle.ts";
import { installedPackage, keyOf, modulesLine, place, replaceable } from "../../import-chain.ts";
import { failedImports } from "./externals.ts";
import { envLine, missingVariables } from "./missing-variables.ts";

/** The file name of bundled code in stack traces. */
export const bundleName = "route-canary-bundle";

interface Frame {
  file: string;
  line: number | undefined;
}

const longestCause = 12;

/** Words an error that was thrown while a bundle loaded: the cause, the user's line, the import chain and a fix. */
export function explainLoadError(error: unknown, bundle: Bundle): string {
  const errors = withCauses(error);
  const cause = causeOf(errors);
  const stack = errors.map((each) => String(Object(each).stack ?? "")).join("\n");
  const ownFrames = userFrames(stack, bundle);
  const thrower = packageInStack(stack, bundle);
  const external = failedImports.get(Object(error)) ?? (ownFrames.length === 0 ? thrower : undefined);
  const frames = external
    ? [{ file: external.importer, line: lineOf(external.importer, external.specifier) }]
    : ownFrames;
  const [frame] = frames;

  const inConfig = bundle.entryFile === bundle.configFile;
  const heading = `The ${inConfig ? "config" : "app"} failed to load: ${cause}`;
  const where = place(bundle, frame?.file ?? bundle.entryFile, frame?.line, external && [external.specifier]);
  if (inConfig) {
    const imported = external ?? (frame && frame.file !== bundle.configFile);
    const advice = imported
      ? "The config loads before its `env` and `modules` apply. Keep this import out of it."
      : "Correct the config.";
    return `${heading}\n${where}\n${advice}`;
  }

  const excerpts = external ? [] : frames.map(({ file, line }) => ({ source: read(file), line }));
  const variables = missingVariables(cause, excerpts);
  const addon = /addon|ERR_DLOPEN_DISABLED/i.test(cause);
  if (variables.length > 0 && !addon) {
    return `${heading}\n${where}\nThe app sees only the config's \`env\`, and no .env file. Add dummy values:\n${envLine(variables)}`;
  }

  const ownFile = frames.find(({ file }) => replaceable(bundle, file))?.file;
  const key = external?.specifier ?? (ownFile ? keyOf(bundle, ownFile) : thrower?.specifier);
  const host = /^(Deno|Bun) is not defined/.exec(cause)?.[1];
  const advice = [
    host && `This code needs ${host}, and route-canary runs apps on Node.`,
    key
      ? `Give it a stand-in in the config, with any exports whose values the app needs:\n${modulesLine(key)}`
      : "Correct the code. If it needs a variable or a service, add `env`, `handlers` or `modules` to the config.",
    addon && "Or let native code load, outside containment:\n  allow: { addons: true },",
  ];
  return [heading, where, ...advice].filter(Boolean).join("\n");
}

function withCauses(error: unknown): unknown[] {
  const errors = new Set([error]);
  for (const each of errors) {
    const inner: unknown = Object(each).cause ?? Object(each).errors?.[0];
    if (inner instanceof Object) errors.add(inner);
  }
  return [...errors];
}

function causeOf(errors: unknown[]): string {
  const messages = errors.map((error) => String(Object(error).message ?? error)).filter(Boolean);
  const text = stripVTControlCharacters([...new Set(messages)].join(": "))
    .replace(/\nRequire stack:.*|\n\s+at .*/s, "")
    .replace(/\[MSW\] /g, "");
  // Schema libraries list their issues as indented JSON, one word to a line.
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.length > longestCause ? lines.map((line) => line.trim()).join(" ") : lines.join("\n");
}

function userFrames(stack: string, bundle: Bundle): Frame[] {
  const map = new SourceMap(JSON.parse(bundle.map));
  return [...stack.matchAll(new RegExp(`${bundleName}:(\\d+):(\\d+)`, "g"))].flatMap(([, line, column]) => {
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!("originalSource" in entry) || entry.generatedLine !== Number(line) - 1) return [];
    const file = resolve(dirname(bundle.configFile), decodeURIComponent(entry.originalSource));
    return existsSync(file) ? [{ file, line: entry.originalLine + 1 }] : [];
  });
}

/** The app's import of the package that threw. */
function packageInStack(stack: string, { imports }: Bundle): Import | undefined {
  const names = stack.split("\n").flatMap((line) => installedPackage(line)?.name ?? []);
  return imports.find(({ target }) => names.includes(installedPackage(target)?.name ?? ""));
}

function read(file: string): string {
  return readFileSync(file, "utf8");
}

function lineOf(file: string, specifier: string): number | undefined {
  const quoted = [...`"'\``].map((quote) => quote + specifier + quote);
  const lines = read(file).split("\n");
  return lines.findIndex((line) => quoted.some((text) => line.includes(text))) + 1 || undefined;
}
