import { createRequire, registerHooks } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { SetupError } from "../../setup-error.ts";
import { copyFrom, type Redirect, redirected } from "../../versions/redirect.ts";
import { resolveLeniently } from "./lenient-resolution.ts";

const inForce: Redirect[] = [];

function hook(): void {
  // The later hook runs first, so that lenient resolution falls back on the redirected copy.
  resolveLeniently();
  registerHooks({
    resolve(specifier, context, nextResolve) {
      const importer = context.parentURL?.startsWith("file:") ? fileURLToPath(context.parentURL) : "";
      const from = redirected(inForce, specifier, importer);
      const anchor = from && join(from, "package.json");
      if (!anchor || anchor === importer) return nextResolve(specifier, context);
      // For `require`, Node's own resolver ignores a changed `parentURL`.
      return [...context.conditions].includes("require")
        ? { url: pathToFileURL(createRequire(anchor).resolve(specifier)).href, shortCircuit: true }
        : nextResolve(specifier, { ...context, parentURL: pathToFileURL(anchor).href });
    },
  });
}

/** Has installed packages, and computed imports, obey a bundle's redirects for the life of the process. */
export function followRedirects(redirects: Redirect[] = []): void {
  for (const redirect of redirects) {
    const { name, from, importer } = redirect;
    const earlier = inForce.find((each) => each.name === name && each.importer === importer);
    if (!earlier) {
      if (inForce.push(redirect) === 1) hook();
    } else if (copyFrom(earlier.from, name)?.folder !== copyFrom(from, name)?.folder) {
      throw new SetupError(
        `it has another copy of ${name} than the rest of the config, and an overriding package can use only one. ` +
          "Try one app at a time, with --only APP.",
      );
    }
  }
}
