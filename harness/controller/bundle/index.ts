import type { Bundle } from "../../bundle.ts";
import { build } from "./build.ts";
import type { Modules } from "./stand-ins.ts";

/** Bundles a config and the source that it imports, without running it. Throws a `SetupError` if it cannot. */
export function bundleConfig(configFile: string): Promise<Bundle> {
  return build({ configFile, modules: {} });
}

/** Bundles an app behind its config, so that the two share module instances. All paths are absolute. */
export function bundleApp(app: { configFile: string; entryFile: string; modules: Modules }): Promise<Bundle> {
  return build(app);
}
