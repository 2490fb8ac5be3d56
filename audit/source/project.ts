import { realpathSync, statSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { ResolverFactory } from "oxc-resolver";
import { sourceName } from "./files.ts";
import { Module } from "./module.ts";
import { readText } from "./text.ts";

const maxBytes = 2_000_000;
const specifiers = /(?:\bfrom|\bimport|\brequire)\s*\(?\s*["']([^"'\n]+)["']/g;

export const withoutTypeImports = (text: string): string => text.replace(/^import type\s[^"']*["'][^"'\n]+["']/gm, "");

const specifiersIn = ({ text }: Module) =>
  Array.from(withoutTypeImports(text).matchAll(specifiers), (match) => match[1]!);
const stem = (path: string) => basename(path).replace(sourceName, "");

const resolution = {
  extensions: [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".json"],
  extensionAlias: {
    ".js": [".ts", ".tsx", ".js"],
    ".jsx": [".tsx", ".jsx"],
    ".mjs": [".mts", ".mjs"],
    ".cjs": [".cts", ".cjs"],
  },
  conditionNames: ["source", "node", "import", "require"],
};

/** The files being audited, and whatever they import outside node_modules. Paths are real paths. */
export class Project {
  readonly modules: Module[];
  /** The given files that could not be read, with the cause. */
  readonly unread: Map<string, string>;
  readonly #failures = new Map<string, string>();
  readonly #byFile = new Map<string, Module | undefined>();
  readonly #resolved = new Map<string, string | undefined>();
  readonly #aliased = new ResolverFactory({ ...resolution, tsconfig: "auto" });
  readonly #plain = this.#aliased.cloneWithOptions(resolution);

  constructor(files: string[]) {
    this.modules = [...new Set(files.flatMap((file) => this.open(file) ?? []))];
    this.unread = new Map(this.#failures);
  }

  open(file: string): Module | undefined {
    if (!this.#byFile.has(file)) this.#byFile.set(file, this.#read(file));
    return this.#byFile.get(file);
  }

  /** The project's own module that a specifier names; undefined for a package or a missing file. */
  imported(from: Module, specifier: string): Module | undefined {
    const file = this.#resolve(from, specifier);
    const own = file && !file.includes(`${sep}node_modules${sep}`) && (sourceName.test(file) || file.endsWith(".json"));
    return own ? this.open(file) : undefined;
  }

  /** The major version of a package, as installed for a module. */
  majorOf(from: Module, name: string): number | undefined {
    const manifest = this.#resolve(from, `${name}/package.json`);
    const major = manifest && /"version":\s*"(\d+)/.exec(this.open(manifest)?.text ?? "")?.[1];
    return major ? Number(major) : undefined;
  }

  /** The syntax errors of the modules being audited, and of any other that was evaluated. */
  syntaxErrors(): { module: Module; line: number; message: string }[] {
    const evaluated = [...this.#byFile.values()].flatMap((module) => (module?.isParsed ? module : []));
    return [...new Set([...this.modules, ...evaluated])].flatMap((module) => {
      const error = module.syntaxError();
      return error ? { module, ...error } : [];
    });
  }

  importsOf(from: Module): Module[] {
    return specifiersIn(from).flatMap((specifier) => this.imported(from, specifier) ?? []);
  }

  /** The seeds and every module that imports one, however indirectly, each with its distance from them. */
  importersOf(seeds: Module[]): Map<Module, number> {
    const reached = new Map(seeds.map((seed) => [seed, 0]));
    if (seeds.length === 0) return reached;
    const byStem = this.#importsByStem();
    for (const [target, distance] of reached) {
      const name = stem(target.file);
      const stems = name === "index" ? [name, basename(dirname(target.file)), ".", ".."] : [name];
      for (const { from, specifier } of stems.flatMap((key) => byStem.get(key) ?? [])) {
        if (!reached.has(from) && this.imported(from, specifier) === target) reached.set(from, distance + 1);
      }
    }
    return reached;
  }

  /** Imports by the name of the file that they may lead to, so that few of them ever need resolving. */
  #importsByStem(): Map<string, { from: Module; specifier: string }[]> {
    const named = new Map<string, string>();
    const imports = this.modules.flatMap((from) => specifiersIn(from).map((specifier) => ({ from, specifier })));
    return Map.groupBy(imports, ({ from, specifier }) => {
      if (/^(\.|[@~]\/)/.test(specifier)) return stem(specifier);
      if (!named.has(specifier)) named.set(specifier, stem(this.imported(from, specifier)?.file ?? specifier));
      return named.get(specifier)!;
    });
  }

  #resolve(from: Module, specifier: string): string | undefined {
    const folder = dirname(from.file);
    const key = `${folder}\0${specifier}`;
    if (!this.#resolved.has(key)) {
      // A tsconfig that extends a package which is not installed fails every lookup made through it.
      const path = this.#aliased.resolveFileSync(from.file, specifier).path ?? this.#plain.sync(folder, specifier).path;
      this.#resolved.set(key, path);
    }
    return this.#resolved.get(key);
  }

  #read(file: string): Module | undefined {
    try {
      const real = realpathSync.native(file);
      if (real !== file) return this.open(real);
      if (statSync(file).size <= maxBytes) return new Module(file, readText(file));
      this.#failures.set(file, "it is larger than 2 MB");
    } catch (error) {
      this.#failures.set(file, (error as Error).message);
    }
    return undefined;
  }
}
