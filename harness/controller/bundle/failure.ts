import { dirname, resolve } from "node:path";
import type { BuildFailure, Message } from "esbuild";
import { type ImportGraph, keyOf, modulesLine, place, replaceable } from "../../import-chain.ts";
import { foreignHost } from "./hosts.ts";

export function isBuildFailure(error: unknown): error is BuildFailure {
  return error instanceof Error && "errors" in error && "warnings" in error;
}

const mostShown = 5;

/** Words a failed build for the user: each cause, its place, the imports that lead there, and the fix. */
export function explainFailure({ errors }: BuildFailure, graph: ImportGraph): string {
  const shown = errors.slice(0, mostShown).map((error) => explain(error, graph));
  if (errors.length > mostShown) shown.push(`There are ${errors.length - mostShown} more like these.`);
  return shown.join("\n\n");
}

function explain({ text, location }: Message, graph: ImportGraph): string {
  if (!location) return text;
  const file = resolve(dirname(graph.configFile), location.file);
  const where = place(graph, file, location.line);
  const specifier = /^Could not resolve "(.+)"$/.exec(text)?.[1];
  if (specifier === undefined) {
    const cause = text.replace(/"generated:(\S+) in .+?"/, 'the built-in stand-in for "$1"');
    const otherwise = replaceable(graph, file)
      ? `, or replace it in the config:\n${modulesLine(keyOf(graph, file))}`
      : ".";
    return `${cause}\n${where}\nCorrect that file${otherwise}`;
  }

  const isRelative = specifier.startsWith(".");
  const line = modulesLine(isRelative ? keyOf(graph, resolve(dirname(file), specifier)) : specifier);
  const host = foreignHost(specifier);
  const cause = host
    ? `"${specifier}" needs ${host}, and route-canary runs apps on Node.`
    : `Cannot find "${specifier}".`;
  const remedy = isRelative
    ? "Correct the path or generate the file"
    : "Install or build the package, or check `paths` in tsconfig.json";
  if (graph.entryFile === graph.configFile) {
    // `modules` is read from the config, so it cannot help the config to load.
    return `${cause}\n${where}\n${host ? "Keep that import out of the config" : remedy}.`;
  }
  return `${cause}\n${where}\n${host ? "Give" : `${remedy}. Or give`} it a stand-in in the config:\n${line}`;
}
