import { createRequire, findPackageJSON, isBuiltin } from "node:module";
import { pathToFileURL } from "node:url";
import type { External } from "../../bundle.ts";
import { resolveLeniently } from "./lenient-resolution.ts";

const nodeRequire = createRequire(import.meta.url);

/** Node caches a module too, but only after resolving it again for each of the many files that import it. */
const namespaces = new Map<string, Promise<Record<string, unknown>>>();

/** For an error that a package threw while it loaded, the import that asked for the package. */
export const failedImports = new WeakMap<object, External>();

/** The imports that Node loads, once for the life of the process. */
export class Externals {
  readonly #byId: Map<string, External>;
  readonly #loaded = new Map<string, Promise<object>>();

  constructor(externals: Record<string, External>) {
    this.#byId = new Map(Object.entries(externals));
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  load = (id: string): Promise<object> => {
    if (!this.#loaded.has(id)) this.#loaded.set(id, importExternal(this.#byId.get(id)!));
    return this.#loaded.get(id)!;
  };

  require(id: string): unknown {
    const external = this.#byId.get(id)!;
    try {
      return nodeRequire(external.target);
    } catch (error) {
      throw blame(error, external);
    }
  }
}

function blame(thrown: unknown, external: External): object {
  const error = thrown instanceof Object ? thrown : new Error(String(thrown));
  failedImports.set(error, external);
  return error;
}

async function importExternal(external: External): Promise<object> {
  const { target, importer, lazy } = external;
  if (isBuiltin(target)) return import(target);
  resolveLeniently();
  try {
    if (target.endsWith(".node")) return commonJsNamespace(nodeRequire(target), importer);
    if (!namespaces.has(target)) namespaces.set(target, import(pathToFileURL(target).href));
    const namespace = await namespaces.get(target)!;
    const commonJs = nodeRequire.cache[target];
    return commonJs && commonJs.exports === namespace.default
      ? commonJsNamespace(commonJs.exports, importer)
      : namespace;
  } catch (thrown) {
    const error = blame(thrown, external);
    if (lazy) return failingOnUse(error);
    throw error;
  }
}

/** A bundler offers every property as a named export, where Node offers those that it can find in the source. */
function commonJsNamespace(exports: Record<string, unknown>, importer: string): object {
  const namespace = {
    default: exports?.__esModule && "default" in exports && !isNodeModule(importer) ? exports.default : exports,
  };
  for (const name of Object.getOwnPropertyNames(Object(exports))) {
    if (name !== "default") Object.defineProperty(namespace, name, { get: () => exports[name], enumerable: true });
  }
  return namespace;
}

/** Node, esbuild and webpack all ignore `__esModule` for an importer that is declared to be an ES module. */
function isNodeModule(file: string): boolean {
  if (/\.[cm][jt]s$/.test(file)) return /\.m[jt]s$/.test(file);
  const manifest = findPackageJSON(pathToFileURL(file));
  return manifest?.endsWith("package.json") === true && nodeRequire(manifest).type === "module";
}

/** Bundling hoists a lazily imported file's own imports, so their failure has to wait until the app uses them. */
function failingOnUse(error: object): object {
  const fail = () => {
    throw error;
  };
  const binding = new Proxy(function () {}, { get: fail, apply: fail, construct: fail });
  return new Proxy({}, { get: (_, name) => (name === "then" ? undefined : binding) });
}
