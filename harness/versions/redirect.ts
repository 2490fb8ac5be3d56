import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { installedPackage } from "../import-chain.ts";

/** For each package whose version is replaced, a folder whose `node_modules` holds the copy to use. */
export type Overrides = Record<string, string>;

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
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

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
  const searched = createRequire(join(from, "package.json")).resolve.paths(name) ?? [];
  const found = searched.map((each) => join(each, name)).find((each) => existsSync(join(each, "package.json")));
  return found === undefined ? undefined : copyIn(found);
}

export function copyIn(folder: string): Copy {
  const manifest = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, "package.json"))));
  return { version: "0.0.0", ...manifest, folder: realpathSync(folder) };
}
