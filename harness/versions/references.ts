import { cpSync, globSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { type Config, splitEntry } from "../config.ts";
import { drive, type DriveOptions } from "../controller/drive.ts";
import { ownModules } from "../installation.ts";
import type { Outcome } from "../report/schema.ts";
import { copyFrom, packageName } from "./redirect.ts";

const adapters = join(ownModules.folder, "adapters");
const { extension } = ownModules;

/** An adapter's reference apps: one for each of its framework's documented gates. */
export interface Reference {
  /** The adapter's folder. */
  name: string;
  /** With the packages that each imports. */
  apps: { name: string; packages: string[] }[];
}

async function packagesImportedBy(file: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [file],
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    write: false,
    metafile: true,
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  return [...new Set(imports.flatMap(({ path }) => packageName(path) ?? []))];
}

/** Every adapter that has a `reference/canary.config.ts`. */
export function references(): Promise<Reference[]> {
  const read = async (file: string): Promise<Reference> => {
    const { default: config }: { default: Config } = await import(pathToFileURL(join(adapters, file)).href);
    const apps = Object.entries(config.apps).map(async ([name, { entry }]) => ({
      name,
      packages: await packagesImportedBy(
        join(adapters, dirname(file), splitEntry(entry).file.replace(/\.ts$/, extension)),
      ),
    }));
    return { name: file.split(sep)[0]!, apps: await Promise.all(apps) };
  };
  return Promise.all(globSync(`*/reference/canary.config${extension}`, { cwd: adapters }).sort().map(read));
}

/** The folder of each of a reference's packages that a project has, itself or through another of them. */
export function installedFor({ apps }: Reference, project: string): Map<string, string> {
  const names = new Set(apps.flatMap(({ packages }) => packages));
  const found = new Map<string, string>();
  const holders = new Set([project]);
  for (const holder of holders) {
    for (const name of names.difference(found)) {
      const folder = copyFrom(holder, name)?.folder;
      if (folder) holders.add(found.set(name, folder).get(name)!);
    }
  }
  const zod = found.get("zod") ?? copyFrom(import.meta.dirname, "zod")?.folder;
  return zod ? found.set("zod", zod) : found;
}

/** Drives reference apps in a temporary project, into which these packages are linked. */
export async function driveReference(
  name: string,
  packages: Map<string, string>,
  options: Omit<DriveOptions, "config">,
): Promise<Outcome> {
  const project = mkdtempSync(join(tmpdir(), "route-canary-reference-"));
  try {
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    for (const file of globSync([`${name}/reference/*${extension}`, `reference-tools${extension}`], {
      cwd: adapters,
    })) {
      // The config names its entries as TypeScript files, which compiled ones also are.
      cpSync(join(adapters, file), join(project, file.replace(/\.js$/, ".ts")));
    }
    for (const [each, folder] of packages) {
      const link = join(project, "node_modules", each);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(folder, link, "junction");
    }
    return await drive({ ...options, config: join(project, name, "reference/canary.config.ts") });
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
}
