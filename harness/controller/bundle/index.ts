import type { Bundle } from "../../bundle.ts";
import type { Overrides } from "../../versions/redirect.ts";
import { build, type BuildRequest } from "./build.ts";

/** Bundles a config and the source that it imports, without running it. Throws a `SetupError` if it cannot. */
export function bundleConfig(configFile: string, overrides?: Overrides): Promise<Bundle> {
  return build({ configFile, modules: {}, overrides });
}

/** Bundles an app behind its config, so that the two share module instances. All paths are absolute. */
export function bundleApp(app: BuildRequest & { entryFile: string }): Promise<Bundle> {
  return build(app);
}
