import { createRequire, registerHooks, type ResolveFnOutput, type ResolveHookSync } from "node:module";
import { pathToFileURL } from "node:url";

const notFound = new Set<unknown>(["ERR_MODULE_NOT_FOUND", "ERR_UNSUPPORTED_DIR_IMPORT"]);
let registered = false;

const resolve: ResolveHookSync = (specifier, context, nextResolve) => {
  if (specifier === "server-only" || specifier === "client-only") {
    // They are imported only for their effect, so any module that has none will do.
    return nextResolve("node:os", context);
  }
  try {
    return nextResolve(specifier, context);
  } catch (error) {
    if (!context.parentURL?.includes("/node_modules/") || !notFound.has(Object(error).code)) throw error;
    let file: string;
    try {
      file = createRequire(context.parentURL).resolve(specifier);
    } catch {
      throw error;
    }
    return nextResolve(pathToFileURL(file).href, context);
  }
};

/** What an import means, whichever file of its package or folder it stands in. */
function meaning(specifier: string, parentURL: string): string {
  if (specifier.startsWith(".")) return new URL(specifier, parentURL).href;
  const scope = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+\//.exec(parentURL)?.[0];
  return `${scope && !specifier.startsWith("#") ? scope : parentURL} ${specifier}`;
}

/** Lets Node load installed packages that were published for bundlers: no file extensions, and `server-only`. */
export function resolveLeniently(): void {
  if (registered) return;
  registered = true;
  // Node resolves every import statement anew, and a framework has thousands that repeat.
  const resolved = new Map<string, ResolveFnOutput>();
  registerHooks({
    resolve(specifier, context, nextResolve) {
      const { parentURL, conditions, importAttributes } = context;
      if (!parentURL?.includes("/node_modules/") || importAttributes?.type)
        return resolve(specifier, context, nextResolve);
      const key = `${[...conditions].includes("require")} ${meaning(specifier, parentURL)}`;
      const known = resolved.get(key) ?? resolve(specifier, context, nextResolve);
      resolved.set(key, known);
      return { ...known, shortCircuit: true };
    },
  });
}
