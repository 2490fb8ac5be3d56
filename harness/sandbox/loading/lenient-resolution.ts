import { lstatSync } from "node:fs";
import { createRequire, registerHooks, type ResolveFnOutput, type ResolveHookSync } from "node:module";
import { pathToFileURL } from "node:url";
import { uncontained } from "../containment/guard.ts";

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

/** An import of such a file by its full name resolves to just that, which Node takes several more looks to find. */
const isPlainScript = (url: string): boolean =>
  /^file:\S*\.m?js$/.test(url) && !!uncontained(() => lstatSync(new URL(url), { throwIfNoEntry: false }))?.isFile();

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
      const requires = [...conditions].includes("require");
      const meant = meaning(specifier, parentURL);
      const key = `${requires} ${meant}`;
      const known =
        resolved.get(key) ??
        (!requires && isPlainScript(meant) ? { url: meant } : resolve(specifier, context, nextResolve));
      resolved.set(key, known);
      return { ...known, shortCircuit: true };
    },
  });
}
