import { dirname, relative, sep } from "node:path";
import type { Bundle } from "./bundle.ts";

export type ImportGraph = Pick<Bundle, "configFile" | "entryFile" | "imports">;

/** The installed package that holds a file. A linked workspace package's real path is in none. */
export function installedPackage(file: string): { name: string; folder: string } | undefined {
  const match = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/.exec(file);
  return match ? { name: match[1]!.replace(sep, "/"), folder: match[0] } : undefined;
}

/** The shortest run of imports from the entry, or else from the config, to a file. */
export function importChain({ configFile, entryFile, imports }: ImportGraph, file: string): string[] {
  const byImporter = Map.groupBy(imports, ({ importer }) => importer);
  for (const root of [entryFile, configFile]) {
    const chains = new Map([[root, [root]]]);
    for (const [importer, chain] of chains) {
      if (importer === file) return chain;
      for (const { target } of byImporter.get(importer) ?? []) {
        if (!chains.has(target)) chains.set(target, [...chain, target]);
      }
    }
  }
  return [file];
}

function fromConfig({ configFile }: ImportGraph, file: string): string {
  return relative(dirname(configFile), file).replaceAll(sep, "/");
}

/** The lines of a message that say where: the file and line, and the imports that lead there. */
export function place(graph: ImportGraph, file: string, line?: number, beyond: string[] = []): string {
  const chain = [...importChain(graph, file).map((link) => fromConfig(graph, link)), ...beyond];
  const at = `  in ${fromConfig(graph, file)}${line ? `:${line}` : ""}`;
  return chain.length > 1 ? `${at}\n  imports: ${chain.join(" > ")}` : at;
}

/** Whether `modules` can stand in for a file: it must be something that the app imports. */
export function replaceable({ configFile, entryFile }: ImportGraph, file: string): boolean {
  return entryFile !== configFile && file !== entryFile && file !== configFile && !file.endsWith("tsconfig.json");
}

/** The `modules` key for a file. */
export function keyOf(graph: ImportGraph, file: string): string {
  return installedPackage(file)?.name ?? fromConfig(graph, file).replace(/^(?!\.\.\/)/, "./");
}

export function modulesLine(key: string): string {
  return `  modules: { ${JSON.stringify(key)}: {} },`;
}
