import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, relative } from "node:path";
import type { OnResolveArgs, OnResolveResult, Plugin } from "esbuild";
import { runtimeName } from "../../bundle.ts";
import { type Redirect, redirected } from "../../versions/redirect.ts";
import type { Graph } from "./graph.ts";
import { foreignHost } from "./hosts.ts";
import { isLeftToNode, ownFile } from "./packages.ts";
import { plainLookUp, resolver } from "./resolution.ts";
import type { Generated, StandIns } from "./stand-ins.ts";

export const rootModule = "canary:root";
const configModule = "canary:config";
const generatedNamespace = "generated";

/** Decides for each import whether it is bundled, replaced, or left to Node. */
export function linker(
  roots: { configFile: string; entryFile?: string },
  standIns: StandIns,
  graph: Graph,
  redirects: Redirect[],
): Plugin {
  const { configFile, entryFile } = roots;
  const handOver = (name: string, file: string) =>
    `import * as ${name}Exports from ${JSON.stringify(file)}; ${runtimeName}.${name}(${name}Exports);`;
  const rootSources = new Map([
    [rootModule, `import "${configModule}"; ${entryFile ? handOver("entry", entryFile) : ""}`],
    [configModule, handOver("config", configFile)],
  ]);

  return {
    name: "linker",
    setup(build) {
      const resolve = resolver(build, redirects);
      const generated = new Map<string, Generated>();
      const generate = (path: string, module: Generated) => {
        generated.set(path, module);
        return { path, namespace: generatedNamespace };
      };

      async function link({ path: specifier, kind, ...from }: OnResolveArgs): Promise<OnResolveResult | undefined> {
        const root = rootSources.get(specifier);
        if (root) return generate(specifier, { contents: root, importer: configFile });
        // Giving no result lets esbuild resolve a file itself, which is when it applies that file's tsconfig.
        if (from.pluginData === plainLookUp || rootSources.has(from.importer)) return undefined;

        const isGenerated = from.namespace === generatedNamespace;
        const importer = isGenerated ? generated.get(from.importer)!.importer : from.importer;
        const record = (target: string) => {
          const edge = { importer, specifier, target, dynamic: kind === "dynamic-import" };
          graph.imports.push(edge);
          return edge;
        };
        const own = isBuiltin(specifier) ? specifier.replace(/^(node:)?/, "node:") : ownFile(specifier);
        const target = own ?? (await resolve(specifier, importer, kind));

        const standIn = isGenerated ? undefined : await standIns.find({ specifier, importer, kind, target }, resolve);
        if (typeof standIn === "string") return { path: record(standIn).target };
        if (standIn) return generate(standIn.id, standIn);

        const host = foreignHost(specifier);
        if (host && kind === "import-statement") return { errors: [{ text: `Could not resolve "${specifier}"` }] };
        // Left to itself, esbuild would find the installed version of a package that is overridden.
        const isRedirected = redirected(redirects, specifier, importer) !== undefined;
        if (!target) return isRedirected ? { errors: [{ text: `Could not resolve "${specifier}"` }] } : undefined;
        const edge = record(target);
        if (!own && !isLeftToNode(target)) return isGenerated || isRedirected ? { path: target } : undefined;
        const id = `${specifier} (${kind} in ${relative(dirname(configFile), importer)})`;
        // esbuild moves an external import below the file's bundled ones. In a module of its own, it keeps its turn.
        if (!own && !isGenerated && kind === "import-statement" && isOnlyForEffect(specifier, importer)) {
          return generate(`effect of ${id}`, { contents: `import ${JSON.stringify(specifier)};`, importer });
        }
        graph.externals[id] = edge;
        return { path: id, external: true };
      }

      build.onResolve({ filter: /^/ }, link);
      build.onLoad({ filter: /^/, namespace: generatedNamespace }, ({ path }) => {
        const { contents, importer } = generated.get(path)!;
        return { contents, resolveDir: dirname(importer) };
      });
    },
  };
}

/** Whether a file imports a package as `import "polyfill"`, and takes no names from it. */
function isOnlyForEffect(specifier: string, importer: string): boolean {
  const mentions = readFileSync(importer, "utf8").matchAll(/\b(import|from)\s*["']([^"'\n]+)["']/g);
  const keywords = [...mentions].filter((match) => match[2] === specifier).map((match) => match[1]);
  return keywords.includes("import") && !keywords.includes("from");
}
