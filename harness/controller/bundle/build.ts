import { realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import * as esbuild from "esbuild";
import type { Bundle } from "../../bundle.ts";
import { SetupError } from "../../setup-error.ts";
import { everywhere, type Overrides, type Redirect } from "../../versions/redirect.ts";
import { explainFailure, isBuildFailure } from "./failure.ts";
import { functionBody } from "./function-body.ts";
import { type Graph, markLazy } from "./graph.ts";
import { linker, rootModule } from "./linker.ts";
import { packagesOf } from "./packages.ts";
import { resolution } from "./resolution.ts";
import { perFileNames, sources } from "./sources.ts";
import { type Modules, StandIns } from "./stand-ins.ts";

export interface BuildRequest {
  configFile: string;
  entryFile?: string;
  modules: Modules;
  overrides?: Overrides | undefined;
}

/** Bundles a config, and the entry behind it if there is one. */
export async function build({ overrides, ...request }: BuildRequest): Promise<Bundle> {
  if (!overrides) return link(request, []);
  const { redirectsFor } = await import("../../versions/sharing.ts");
  const bundle = await link(request, everywhere(overrides));
  return { ...bundle, redirects: redirectsFor(overrides, bundle) };
}

async function link(request: BuildRequest, redirects: Redirect[]): Promise<Bundle> {
  const configFile = existing(request.configFile, "The config", "Run `canary init`, or name one with --config.");
  const entryFile =
    request.entryFile &&
    existing(request.entryFile, "The entry", "Correct `entry` in the config. It is relative to the config's folder.");
  const roots = { configFile, entryFile: entryFile ?? configFile };
  const modules = Object.entries(request.modules).map(([key, value]) => [
    key,
    typeof value === "string"
      ? existing(
          value,
          "The stand-in",
          `Correct modules[${JSON.stringify(key)}]. It is relative to the config's folder.`,
        )
      : value,
  ]);
  const standIns = new StandIns(Object.fromEntries(modules), roots);

  for (;;) {
    const graph: Graph = { imports: [], externals: {} };
    const files = new Set<string>();
    const result = await esbuild
      .build({
        ...resolution,
        entryPoints: [rootModule],
        absWorkingDir: dirname(configFile),
        outfile: "bundle.js",
        write: false,
        bundle: true,
        format: "esm",
        target: `node${process.versions.node}`,
        jsx: "automatic",
        charset: "utf8",
        keepNames: true,
        treeShaking: false,
        ignoreAnnotations: true,
        sourcemap: "external",
        define: perFileNames,
        logLevel: "silent",
        plugins: [linker({ configFile, entryFile }, standIns, graph, redirects), sources(files)],
      })
      .catch((error: unknown) => {
        if (isBuildFailure(error)) return error;
        throw error;
      });
    if (standIns.learnOmitted([...result.errors, ...result.warnings])) continue;

    const imports = graph.imports.toSorted((a, b) => (a.importer + a.specifier < b.importer + b.specifier ? -1 : 1));
    if (result instanceof Error) throw new SetupError(explainFailure(result, { ...roots, imports }));

    const output = (suffix: string) => result.outputFiles.find(({ path }) => path.endsWith(suffix))!.text;
    const { code, map } = functionBody(output(".js"), output(".map"), dirname(configFile), graph, !!entryFile);
    const externals = markLazy(graph, [configFile, roots.entryFile]);
    return {
      ...roots,
      files: [...files].toSorted(),
      packages: packagesOf(imports.map(({ target }) => target)),
      standIns: standIns.listing(),
      code,
      map,
      externals,
      imports,
    };
  }
}

function existing(file: string, role: string, advice: string): string {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new SetupError(`${role} ${file} is not a file. ${advice}`);
  }
  return realpathSync(file);
}
