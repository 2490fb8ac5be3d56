import { isBuiltin } from "node:module";
import { dirname, relative, resolve as resolvePath } from "node:path";
import { build, type ImportKind, type Message } from "esbuild";
import { runtimeName } from "../../bundle.ts";
import { installedPackage } from "../../import-chain.ts";
import { builtIns } from "./built-ins.ts";
import { type Resolve, resolution } from "./resolution.ts";
import { sources } from "./sources.ts";

/** By the key as the config writes it: the stand-in's absolute file, or the export names of an inline one. */
export type Modules = Record<string, string | string[]>;

interface Request {
  specifier: string;
  importer: string;
  kind: ImportKind;
  target: string | undefined;
}

/** A module that the harness writes. Its imports are resolved as if they stood in `importer`. */
export interface Generated {
  contents: string;
  importer: string;
}

/** A generated module, and the name that it has in the bundle. */
type Replacement = Generated & { id: string };

/** The replacements for one bundle: the config's `modules`, then the built-in ones. */
export class StandIns {
  readonly #modules: Modules;
  readonly #configFile: string;
  readonly #entryFile: string;
  readonly #used = new Map<string, string>();
  /** For each inline stand-in, the names that the app imports from it and the config omits. */
  readonly #omitted = new Map<string, Set<string>>();
  readonly #originalExports = new Map<string, Promise<string[]>>();

  constructor(modules: Modules, roots: { configFile: string; entryFile: string }) {
    this.#modules = modules;
    this.#configFile = roots.configFile;
    this.#entryFile = roots.entryFile;
  }

  /** What replaces this import: a file, a generated module, or nothing. */
  async find(request: Request, resolve: Resolve): Promise<string | Replacement | undefined> {
    for (const [key, standIn] of Object.entries(this.#modules)) {
      // Whatever holds a stand-in may import the original.
      const holder = typeof standIn === "string" ? standIn : this.#configFile;
      if (request.importer === holder || !(await this.#matches(key, request, resolve))) continue;
      this.#used.set(key, typeof standIn === "string" ? relative(dirname(this.#configFile), standIn) : "inline");
      return typeof standIn === "string" ? standIn : this.#inline(key, standIn, request);
    }

    const name = request.specifier.replace(/^(next\/\w+)\.js$/, "$1");
    const builtIn = builtIns.get(name);
    if (!builtIn) return undefined;
    for (const importer of [request.importer, this.#entryFile]) {
      const contents = await builtIn.source(importer, resolve);
      if (contents === undefined) continue;
      this.#used.set(name, `built in (${builtIn.description})`);
      return { id: `${name} in ${relative(dirname(this.#configFile), importer)}`, contents, importer };
    }
    return undefined;
  }

  /** Notes the exports that esbuild missed in inline stand-ins. True if there are new ones, and so a reason to rebuild. */
  learnOmitted(messages: Message[]): boolean {
    let learned = false;
    for (const { text } of messages) {
      const key = /no matching export in "generated:inline (.+?)"/i.exec(text)?.[1];
      const name = /import "(.+?)"/i.exec(text)?.[1];
      const omitted = key === undefined ? undefined : this.#omitted.get(key);
      if (!omitted || name === undefined || omitted.has(name)) continue;
      omitted.add(name);
      learned = true;
    }
    return learned;
  }

  listing(): string[] {
    return [...this.#used].map(([module, replacement]) => `${module}: ${replacement}`).toSorted();
  }

  async #matches(key: string, { specifier, importer, kind, target }: Request, resolve: Resolve): Promise<boolean> {
    if (isBuiltin(key)) return target === key.replace(/^(node:)?/, "node:");
    if (key.startsWith(".")) {
      if (target) return target === (await resolve(key, this.#configFile, kind));
      const stem = (from: string, path: string) => resolvePath(dirname(from), path).replace(/\.[cm]?[jt]sx?$/, "");
      return stem(importer, specifier) === stem(this.#configFile, key);
    }
    const keyed = (await resolve(key, this.#entryFile, kind)) ?? (await resolve(key, this.#configFile, kind));
    if (keyed && keyed === target) return true;
    // Another workspace package may give the same alias to a file of its own.
    return key === specifier && (!keyed || !target || installedPackage(target) !== undefined);
  }

  async #inline(key: string, given: string[], { kind, target }: Request): Promise<Replacement> {
    const importer = this.#configFile;
    const quoted = JSON.stringify(key);
    if (kind === "require-call") {
      const contents = `module.exports = ${runtimeName}.required(${quoted}, ${JSON.stringify(given)});`;
      return { id: `required ${key}`, importer, contents };
    }
    const omitted = this.#omitted.get(key) ?? new Set();
    this.#omitted.set(key, omitted);
    const names = [...new Set(["default", ...given, ...omitted, ...(await this.#exportsOf(target))])];
    const each = (write: (local: string, name: string) => string) =>
      names.map((name, index) => write(`standIn${index}`, JSON.stringify(name))).join(" ");
    const contents = `${each((local, name) => `var ${local}; export { ${local} as ${name} };`)}
      ${runtimeName}.bind(${quoted}, (value) => { ${each((local, name) => `${local} = value(${name});`)} });`;
    return { id: `inline ${key}`, importer, contents };
  }

  /** What a replaced source file exports, since `export *` and `import()` do not say which names they want. */
  #exportsOf(file: string | undefined): Promise<string[]> | string[] {
    if (!file || isBuiltin(file) || installedPackage(file)) return [];
    if (!this.#originalExports.has(file)) {
      const names = build({
        ...resolution,
        entryPoints: [file],
        bundle: true,
        packages: "external",
        format: "esm",
        write: false,
        metafile: true,
        logLevel: "silent",
        plugins: [sources(new Set())],
      }).then(
        ({ metafile }) => Object.values(metafile.outputs).flatMap(({ exports }) => exports),
        // A file is often replaced because it cannot be built.
        () => [],
      );
      this.#originalExports.set(file, names);
    }
    return this.#originalExports.get(file)!;
  }
}
