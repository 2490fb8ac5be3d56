import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { installedPackage } from "../import-chain.ts";

/** Other versions to run an app against. Bundling fills in what it learns of them. */
export interface Overrides {
  /** For each package, a folder whose `node_modules` holds the copy to use. */
  folders: Record<string, string>;
  /** Those of the packages that no bundle has led to so far. */
  unused: Set<string>;
  /** Peer ranges that the app's own copies do not meet. */
  notes: Set<string>;
  /** For each dependency of a cached package, the app's folder from which it is looked up, if any. */
  chosen: Map<string, string | undefined>;
}

export const overriding = (folders: Overrides["folders"]): Overrides => ({
  folders,
  unused: new Set(Object.keys(folders)),
  notes: new Set(),
  chosen: new Map(),
});

/** Has a package looked up from another folder than its importer's. The bundler and the sandbox both obey it. */
export interface Redirect {
  name: string;
  from: string;
  /** The folder of the one package whose imports it applies to. Without it, it applies to every importer. */
  importer?: string;
}

export interface Copy {
  /** The real path. */
  folder: string;
  version: string;
  packageManager?: string;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export const everywhere = ({ folders }: Overrides): Redirect[] =>
  Object.entries(folders).map(([name, from]) => ({ name, from }));

/** A folder and those above it, the nearest first. */
export const ancestors = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))];

/** The package that a bare specifier names. */
export const packageName = (specifier: string): string | undefined =>
  /^(?:@[^/]+\/)?[^./#][^/:]*(?=\/|$)/.exec(specifier)?.[0];

/** The folder from which an import is to be looked up, if not its importer's. */
export function redirected(redirects: Redirect[], specifier: string, importer: string): string | undefined {
  const name = packageName(specifier);
  return redirects.find(
    (each) => each.name === name && (!each.importer || each.importer === installedPackage(importer)?.folder),
  )?.from;
}

/** The copy of a package that code in a folder gets. */
export function copyFrom(folder: string, name: string, redirects: Redirect[] = []): Copy | undefined {
  const importer = join(folder, "package.json");
  const from = redirected(redirects, name, importer) ?? folder;
  const found = ancestors(from)
    .map((each) => join(each, "node_modules", name))
    .find((each) => existsSync(join(each, "package.json")));
  return found === undefined ? undefined : copyIn(found);
}

export function copyIn(folder: string): Copy {
  const manifest = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, "package.json"))));
  return { version: "0.0.0", ...manifest, folder: realpathSync(folder) };
}
