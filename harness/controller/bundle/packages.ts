import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Bundle } from "../../bundle.ts";
import { installedPackage } from "../../import-chain.ts";
import { ownModules } from "../../installation.ts";

interface Manifest {
  name?: string;
  version?: string;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

function manifest(folder: string): Manifest {
  const file = join(folder, "package.json");
  return existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : {};
}

/** The installed packages that hold these files. */
export function packagesOf(files: string[]): Bundle["packages"] {
  const folders = new Map(files.flatMap((file) => installedPackage(file) ?? []).map((it) => [it.folder, it.name]));
  return [...folders].toSorted().map(([folder, installedAs]) => {
    const { name = installedAs, version = "0.0.0" } = manifest(folder);
    return { name, version, folder };
  });
}

/** Whether Node loads this file, once, and not the bundle. */
export function isLeftToNode(file: string): boolean {
  if (file.endsWith(".node")) return true;
  const installed = installedPackage(file);
  if (!installed || !/\.[cm]?js$/.test(file)) return false;
  // A package written for Next.js needs the stand-ins for its request scope as much as the app does.
  const { peerDependencies, peerDependenciesMeta } = manifest(installed.folder);
  return !peerDependencies?.next || peerDependenciesMeta?.next?.optional === true;
}

/** The running harness's own file for `route-canary` or `route-canary/X`. */
export function ownFile(specifier: string): string | undefined {
  const match = /^route-canary(\/.+)?$/.exec(specifier);
  if (!match) return undefined;
  const { folder: root, extension } = ownModules;
  const [, path = ""] = match;
  const bases = [join(root, path, "index"), join(root, path), join(root, "canaries", path)];
  return bases.map((base) => base + extension).find((file) => existsSync(file));
}
