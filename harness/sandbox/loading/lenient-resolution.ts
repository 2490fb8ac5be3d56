import { createRequire, registerHooks } from "node:module";
import { pathToFileURL } from "node:url";

const notFound = new Set<unknown>(["ERR_MODULE_NOT_FOUND", "ERR_UNSUPPORTED_DIR_IMPORT"]);
let registered = false;

/** Lets Node load installed packages that were published for bundlers: no file extensions, and `server-only`. */
export function resolveLeniently(): void {
  if (registered) return;
  registered = true;
  registerHooks({
    resolve(specifier, context, nextResolve) {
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
    },
  });
}
