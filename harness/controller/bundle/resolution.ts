import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BuildOptions, ImportKind, PluginBuild } from "esbuild";
import { type Redirect, redirected } from "../../versions/redirect.ts";

/** A bundler's leniency with Node's conditions, so that a package resolves to the copy that other packages load. */
export const resolution = {
  platform: "node",
  conditions: ["module-sync"],
  mainFields: ["main", "module"],
  resolveExtensions: [".tsx", ".ts", ".jsx", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json"],
} satisfies BuildOptions;

/** Gives the real path of the file that a specifier means in `importer`, if there is one. */
export type Resolve = (specifier: string, importer: string, kind?: ImportKind) => Promise<string | undefined>;

/** Marks a look-up that plugins must leave to esbuild. */
export const plainLookUp = Symbol("plain look-up");

const scopeMarks = ["package.json", "tsconfig.json", "jsconfig.json", "node_modules"];

export function resolver(build: PluginBuild, redirects: Redirect[]): Resolve {
  const known = new Map<string, Promise<string | undefined>>();
  const scopes = new Map<string, string>();

  /** The nearest folder that bears on what a bare specifier means. All folders below it share one look-up. */
  function scopeOf(folder: string): string {
    if (!scopes.has(folder)) {
      const isScope = folder === dirname(folder) || scopeMarks.some((name) => existsSync(join(folder, name)));
      scopes.set(folder, isScope ? folder : scopeOf(dirname(folder)));
    }
    return scopes.get(folder)!;
  }

  return (specifier, importer, kind = "import-statement") => {
    const resolveDir = specifier.startsWith(".")
      ? dirname(importer)
      : (redirected(redirects, specifier, importer) ?? scopeOf(dirname(importer)));
    const key = [specifier, resolveDir, kind].join("\0");
    if (!known.has(key)) {
      const found = build.resolve(specifier, { resolveDir, kind, pluginData: plainLookUp });
      known.set(
        key,
        found.then(({ path, external }) => (external ? undefined : path || undefined)),
      );
    }
    return known.get(key)!;
  };
}
