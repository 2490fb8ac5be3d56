import { createRequire, isBuiltin } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { constants, runInThisContext } from "node:vm";
import type { Bundle } from "../../bundle.ts";
import { installedPackage } from "../../import-chain.ts";
import type { Externals } from "./externals.ts";

const viteEnv: Record<PropertyKey, unknown> = { MODE: "production", PROD: true, DEV: false, SSR: true, BASE_URL: "/" };
const env = new Proxy(process.env, { get: (_, name) => Reflect.get(process.env, name) ?? viteEnv[name] });

function fileScope(filename: string, externals: Externals) {
  const require = createRequire(filename);
  const url = pathToFileURL(filename).href;
  let nodeImport: ((specifier: string, options?: ImportCallOptions) => Promise<object>) | undefined;
  return {
    require,
    meta: {
      url,
      filename,
      dirname: dirname(filename),
      main: false,
      env,
      resolve(specifier: string): string {
        if (/^[./]/.test(specifier)) return new URL(specifier, url).href;
        return isBuiltin(specifier) ? specifier : pathToFileURL(require.resolve(specifier)).href;
      },
    },
    import(specifier: string, options?: ImportCallOptions): Promise<object> {
      if (externals.has(specifier)) return externals.load(specifier);
      // A computed specifier. Only code that is compiled under the file's name has Node resolve it from there.
      nodeImport ??= runInThisContext("(specifier, options) => import(specifier, options)", {
        filename,
        importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
      });
      return nodeImport!(specifier, options);
    },
  };
}

/** What Node would give each bundled file for itself: `import.meta`, `import()` and `require`. */
export function sourceFiles(bundle: Bundle, externals: Externals) {
  const scopes = new Map<string, ReturnType<typeof fileScope>>();
  const scopeOf = (file: string) => {
    if (!scopes.has(file)) scopes.set(file, fileScope(file, externals));
    return scopes.get(file)!;
  };
  const { require } = scopeOf(bundle.entryFile);
  const usesNodeRequire = /\bcreateRequire\b|__require\((?!")/.test(bundle.code);
  const alreadyLoaded = new Set(usesNodeRequire ? Object.keys(require.cache) : []);

  return {
    scopeOf,
    require: Object.assign((id: string): unknown => (externals.has(id) ? externals.require(id) : require(id)), {
      cache: require.cache,
      main: { filename: bundle.entryFile },
    }),
    /** Drops the user's files that were required past the bundle, so that their state is fresh too. */
    forgetRequired(): void {
      if (!usesNodeRequire) return;
      for (const file of Object.keys(require.cache)) {
        if (!alreadyLoaded.has(file) && !installedPackage(file)) delete require.cache[file];
      }
    },
  };
}
