import { constants, enableCompileCache, flushCompileCache, registerHooks } from "node:module";
import { attempt, setting } from "../app.ts";

const { status } = enableCompileCache(setting.cache);
registerHooks({
  resolve: (specifier, context, next) => next(specifier === "alias" ? "semver" : specifier, context),
});

await attempt({
  async load() {
    const { default: semver } = await import("alias" as string);
    flushCompileCache();
    return [semver.major("2.1.0"), status === constants.compileCacheStatus.ENABLED];
  },
});
